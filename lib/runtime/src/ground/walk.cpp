// SPDX-License-Identifier: MIT
// A* over a build grid, from the goal back to the start.
#include "contents.hpp"
#include "ground/site_state.hpp"

namespace landbake {
namespace {

constexpr std::array<GridCell, 8> gridSteps = {
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Whole numbers, so that ways of one length tie exactly. Their ratio is within 0.006% of the root of 2.
constexpr double straightCost = 70, slantCost = 99;

double costAcross(std::int64_t columns, std::int64_t rows) {
    const auto slants = static_cast<double>(std::min(std::abs(columns), std::abs(rows)));
    return slantCost * slants +
           straightCost * (static_cast<double>(std::abs(columns) + std::abs(rows)) - 2 * slants);
}

/// Leaves in `steps`, for each cell on the way from `start`, the step that leads away from `goal`.
template <class IsFree>
Status searchGrid(GridCell start, GridCell goal, std::uint32_t columns, const IsFree& isFree,
                  detail::Labels& labels, detail::Queue& queue, detail::Buffer<std::uint8_t>& steps) {
    const auto numberOf = [&](GridCell cell) {
        return static_cast<std::uint32_t>(cell.z) * columns + static_cast<std::uint32_t>(cell.x);
    };
    const auto reach = [&](GridCell cell, double cost, std::size_t step) {
        labels.set(numberOf(cell), cost);
        steps[numberOf(cell)] = static_cast<std::uint8_t>(step);
        return queue.push(cost + costAcross(cell.x - start.x, cell.z - start.z), numberOf(cell));
    };
    if (!reach(goal, 0, 0)) return Status::OutOfMemory;
    while (queue.least() < HUGE_VAL) {
        const std::uint32_t number = queue.pop();
        const GridCell cell{static_cast<std::int32_t>(number % columns),
                            static_cast<std::int32_t>(number / columns)};
        if (cell == start) return Status::Ok;
        for (std::size_t step = 0; step < gridSteps.size(); ++step) {
            const GridCell next{cell.x + gridSteps[step].x, cell.z + gridSteps[step].z};
            const double cost = labels.cost(number) + costAcross(gridSteps[step].x, gridSteps[step].z);
            if (!isFree(next) || cost >= labels.cost(numberOf(next))) continue;
            if (isFree({cell.x, next.z}) && isFree({next.x, cell.z}) && !reach(next, cost, step))
                return Status::OutOfMemory;
        }
    }
    return Status::None;
}

}  // namespace

Result<Walk> Site::State::walk(Vec2 from, Vec2 to, double maxSlope, const detail::CellBox& without) {
    if (!detail::isOnMap(from) || !detail::isOnMap(to)) return {.status = Status::BadPoint};
    if (!detail::isAmount(maxSlope)) return {.status = Status::BadAmount};
    const GridCell first = grid.first();
    const auto placeOf = [&](Vec2 point) {
        const GridCell cell = *grid.cellAt(point);
        return GridCell{cell.x - first.x, cell.z - first.z};
    };
    const auto isFree = [&, most = static_cast<std::uint32_t>(std::min(maxSlope, 90.0))](GridCell cell) {
        return cells.slopeAt(cell.x, cell.z) <= most && !isOccupied(cell.x, cell.z) &&
               !without.has(cell.x, cell.z);
    };
    const GridCell start = placeOf(from);
    const GridCell goal = placeOf(to);
    if (!isFree(start) || !isFree(goal)) return {.status = Status::None};

    const auto columns = static_cast<std::uint32_t>(cells.columns());
    const auto count = static_cast<std::size_t>(cells.columns() * cells.rows());
    queue.clear();
    points.clear();
    if (!labels.reset(count) || !steps.growTo(count)) return {.status = Status::OutOfMemory};
    if (const Status status = searchGrid(start, goal, columns, isFree, labels, queue, steps);
        status != Status::Ok)
        return {.status = status};

    double length = 0;
    for (GridCell cell = start;;) {
        if (!points.push(grid.facts({first.x + cell.x, first.z + cell.z}).center))
            return {.status = Status::OutOfMemory};
        if (cell == goal) return {{points.span(), length * grid.cellSize()}};
        const GridCell step =
            gridSteps[steps[static_cast<std::size_t>(std::int64_t{cell.z} * columns + cell.x)]];
        cell = {cell.x - step.x, cell.z - step.z};
        length += std::sqrt(step.x * step.x + step.z * step.z);
    }
}

Result<Walk> Site::walk(Vec2 from, Vec2 to, double maxSlope) noexcept {
    return state_->walk(from, to, maxSlope, {});
}

Result<bool> Site::cuts(Building building, Vec2 from, Vec2 to, double maxSlope) noexcept {
    const Result<detail::Footprint> footprint = detail::footprintOf(*state_->tables, building);
    if (!footprint) return {.status = footprint.status};
    // Most buildings cut nothing, and then one search says so.
    const Status with = state_->walk(from, to, maxSlope, state_->inGrid(footprint->cells)).status;
    if (with != Status::None) return {false, with};
    const Status now = walk(from, to, maxSlope).status;
    return {now == Status::Ok, isError(now) ? now : Status::Ok};
}

}  // namespace landbake
