// SPDX-License-Identifier: MIT
// Checking, placing and removing buildings.
#include <new>

#include "ground/site_state.hpp"

namespace landbake {

void Site::State::cover(const detail::CellBox& box, bool isCovered) {
    for (std::int64_t row = box.z; row < box.z + box.depth; ++row) {
        for (std::int64_t column = box.x; column < box.x + box.width; ++column) {
            if (cells.has(column, row) && isOccupied(column, row) != isCovered)
                occupied[wordAt(column, row)] ^= 1U << (column % 32);
        }
    }
}

Obstacle Site::State::obstacleAt(std::int64_t column, std::int64_t row, std::uint32_t maxSlope) const {
    const std::uint8_t slope = cells.slopeAt(column, row);
    if (const Obstacle baked = detail::obstacleOf(slope); baked != Obstacle::None) return baked;
    if (isOccupied(column, row)) return Obstacle::Occupied;
    return slope > maxSlope ? Obstacle::TooSteep : Obstacle::None;
}

bool Site::State::areWithin(std::int32_t reach, const detail::CellBox& a, const detail::CellBox& b) const {
    // In half millimetres. Within any reach that a map can give, doubles hold the squares exactly.
    const double size = cells.record().cellSize;
    const Vec2 way{size * static_cast<double>(2 * (a.x - b.x) + a.width - b.width),
                   size * static_cast<double>(2 * (a.z - b.z) + a.depth - b.depth)};
    return detail::dot(way, way) <= 4.0 * reach * reach;
}

Verdict Site::State::findBlocked(const detail::Footprint& footprint) {
    const detail::CellBox box = inGrid(footprint.cells);
    const GridCell least{static_cast<std::int32_t>(footprint.cells.x),
                         static_cast<std::int32_t>(footprint.cells.z)};
    Verdict verdict;
    std::size_t count = 0;
    for (std::int32_t z = 0; z < box.depth; ++z) {
        for (std::int32_t x = 0; x < box.width; ++x) {
            const Obstacle obstacle = obstacleAt(box.x + x, box.z + z, footprint.type->maxSlope);
            if (obstacle != Obstacle::None) blocked[count++] = {{least.x + x, least.z + z}, obstacle};
            verdict.obstacles |= static_cast<std::uint32_t>(obstacle);
        }
    }
    verdict.cells = std::span(blocked).first(count);
    return verdict;
}

Site::Site() noexcept = default;
Site::Site(Site&& other) noexcept = default;
Site& Site::operator=(Site&& other) noexcept = default;
Site::~Site() = default;

Result<Site> Site::open(BuildGrid grid, std::span<const Building> buildings) noexcept {
    if (grid.isEmpty()) return {.status = Status::None};
    const detail::Tables& tables = tablesOf(grid);
    Site site;
    site.state_.reset(new (std::nothrow) State{{}, grid, &tables, {tables, recordOf(grid).buildGrid}});
    State* state = site.state_.get();
    if (state == nullptr || !state->occupied.growTo(state->wordAt(0, state->cells.rows())))
        return {.status = Status::OutOfMemory};
    bool knowsAType = buildings.empty();
    for (const Building building : buildings) {
        const Result<detail::Footprint> footprint = detail::footprintOf(*state->tables, building);
        if (footprint.status == Status::BadRotation) return {.status = footprint.status};
        knowsAType |= footprint.status != Status::UnknownBuilding;
        const bool stands = footprint && state->findBlocked(*footprint).cells.empty();
        if (!(stands ? state->buildings : state->orphans).push(building))
            return {.status = Status::OutOfMemory};
        if (stands) state->cover(state->boxOf(building), true);
    }
    if (!knowsAType) return {.status = Status::UnknownBuilding};
    return {std::move(site)};
}

BuildGrid Site::grid() const noexcept { return state_->grid; }

std::span<const Building> Site::buildings() const noexcept { return state_->buildings.span(); }

std::span<const Building> Site::orphans() const noexcept { return state_->orphans.span(); }

bool Site::isOccupied(GridCell cell) const noexcept {
    const detail::CellBox box = state_->inGrid({cell.x, cell.z});
    return state_->isOccupied(box.x, box.z);
}

Result<Verdict> Site::check(Building building) noexcept {
    State& state = *state_;
    const Result<detail::Footprint> footprint = detail::footprintOf(*state.tables, building);
    if (!footprint) return {.status = footprint.status};
    if (const Verdict verdict = state.findBlocked(*footprint); !verdict.cells.empty()) return {verdict};
    const detail::BuildingTypeRecord& type = *footprint->type;
    const detail::CellBox box = state.inGrid(footprint->cells);
    const auto supports = [&](Building other) {
        return other.type == type.needs && state.areWithin(type.within, box, state.boxOf(other));
    };
    const bool isSupported =
        type.needs == 0 || std::any_of(state.buildings.begin(), state.buildings.end(), supports);
    return {{isSupported ? Fit::Allowed : Fit::NeedsBuilding}};
}

Result<Verdict> Site::place(Building building) noexcept {
    const Result<Verdict> verdict = check(building);
    if (verdict->fit != Fit::Allowed) return verdict;
    if (!state_->buildings.push(building)) return {.status = Status::OutOfMemory};
    state_->cover(state_->boxOf(building), true);
    return verdict;
}

Result<Building> Site::remove(GridCell cell) noexcept {
    State& state = *state_;
    const detail::CellBox target = state.inGrid({cell.x, cell.z, 1, 1});
    Building* found = std::find_if(state.buildings.begin(), state.buildings.end(),
                                   [&](Building building) { return state.boxOf(building).meets(target); });
    if (found == state.buildings.end()) return {.status = Status::None};
    const Building removed = *found;
    std::copy(found + 1, state.buildings.end(), found);
    state.buildings.pop();
    state.cover(state.boxOf(removed), false);
    return {removed};
}

}  // namespace landbake
