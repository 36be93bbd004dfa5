// SPDX-License-Identifier: MIT
#include "ships/patrol.hpp"

#include <numbers>

#include <landbake/detail/land.hpp>

#include "contents.hpp"
#include "workspace.hpp"

namespace landbake {

using namespace detail;

namespace {

/// A patrol grid, with its cells numbered row by row.
class PatrolCells {
public:
    PatrolCells(const Tables& tables, Harbor harbor)
        : tables_(tables),
          grid_(tables.harbors[harbor.index()].patrol),
          words_(tables.patrolCells.subspan(grid_.firstWord, (std::size_t{count()} + 63) / 64)) {}

    std::uint32_t count() const { return grid_.columns * grid_.rows; }

    Point centre(std::uint32_t cell) const {
        return {grid_.origin.x + static_cast<std::int32_t>(cell % grid_.columns) * grid_.cellSize,
                grid_.origin.z + static_cast<std::int32_t>(cell / grid_.columns) * grid_.cellSize};
    }

    /// The open cell that holds a point. A cell has its west and south borders.
    std::optional<std::uint32_t> at(Point point) const {
        const std::int64_t x = std::int64_t{point.x} - grid_.origin.x + grid_.cellSize / 2;
        const std::int64_t z = std::int64_t{point.z} - grid_.origin.z + grid_.cellSize / 2;
        return x < 0 || z < 0 ? std::nullopt : openAt(x / grid_.cellSize, z / grid_.cellSize);
    }

    std::optional<std::uint32_t> draw(Random& random) const {
        std::uint64_t open = 0;
        for (const std::uint64_t word : words_) open += static_cast<std::uint64_t>(std::popcount(word));
        if (open == 0) return std::nullopt;
        auto toSkip = static_cast<std::int64_t>(random.next() % open);
        std::uint32_t index = 0;
        for (; std::popcount(words_[index]) <= toSkip; ++index) toSkip -= std::popcount(words_[index]);
        std::uint64_t word = words_[index];
        for (; toSkip > 0; --toSkip) word &= word - 1;
        return index * 64 + static_cast<std::uint32_t>(std::countr_zero(word));
    }

    /// A* from the goal, so that the cells lead forward from the start.
    Status search(std::uint32_t start, std::uint32_t goal, Workspace& work) const {
        if (!work.labels.reset(count()) || !work.queue.reserve(count()) || !work.nextCells.growTo(count()))
            return Status::OutOfMemory;
        work.queue.clear();
        work.labels.set(goal, 0);
        bool fits = work.queue.push(0, goal);
        while (fits && work.queue.least() < work.labels.cost(start)) {
            const std::uint32_t cell = work.queue.pop();
            forEachNeighbour(cell, [&](std::uint32_t next, double step) {
                const double cost = work.labels.cost(cell) + step;
                // Sums of the same steps differ in their last bits, which is no reason to go on again.
                if (cost + 1e-6 >= work.labels.cost(next)) return;
                // With a small margin, a spit can run between two open cells.
                if (isBlocked(tables_.land, centre(cell), centre(next))) return;
                work.labels.set(next, cost);
                work.nextCells[next] = cell;
                fits = fits && work.queue.push(cost + leastSteps(next, start), next);
            });
        }
        if (!fits) return Status::OutOfMemory;
        return work.labels.cost(start) < HUGE_VAL ? Status::Ok : Status::None;
    }

private:
    std::optional<std::uint32_t> openAt(std::int64_t i, std::int64_t j) const {
        if (!isOpenCell(tables_, grid_, static_cast<std::size_t>(i), static_cast<std::size_t>(j)))
            return std::nullopt;
        return static_cast<std::uint32_t>(j * grid_.columns + i);
    }

    /// A diagonal step needs both cells beside it open.
    template <class Visit>
    void forEachNeighbour(std::uint32_t cell, Visit visit) const {
        const std::int64_t i = cell % grid_.columns;
        const std::int64_t j = cell / grid_.columns;
        for (const std::int64_t row : {j - 1, j, j + 1}) {
            for (const std::int64_t column : {i - 1, i, i + 1}) {
                const std::optional<std::uint32_t> next = openAt(column, row);
                if (!next || next == cell || !openAt(i, row) || !openAt(column, j)) continue;
                visit(*next, row != j && column != i ? std::numbers::sqrt2 : 1);
            }
        }
    }

    double leastSteps(std::uint32_t from, std::uint32_t to) const {
        const auto columns =
            static_cast<double>(std::abs(std::int64_t{from % grid_.columns} - to % grid_.columns));
        const auto rows =
            static_cast<double>(std::abs(std::int64_t{from / grid_.columns} - to / grid_.columns));
        return std::max(columns, rows) + (std::numbers::sqrt2 - 1) * std::min(columns, rows);
    }

    const Tables& tables_;
    const PatrolRecord& grid_;
    std::span<const std::uint64_t> words_;
};

}  // namespace

Result<Vec2> detail::drawPatrolPoint(const Tables& tables, Harbor harbor, Random& random) {
    const PatrolCells cells(tables, harbor);
    const std::optional<std::uint32_t> cell = cells.draw(random);
    if (!cell) return {.status = Status::None};
    return {toMetres(cells.centre(*cell))};
}

bool detail::isInPatrol(const Tables& tables, Harbor harbor, Point point) {
    return PatrolCells(tables, harbor).at(point).has_value();
}

Result<Vec2> World::patrolPoint(Random& random, Harbor harbor) const noexcept {
    if (!belongsTo(harbor, contents_->tables)) return {.status = Status::UnknownCity};
    return drawPatrolPoint(contents_->tables, harbor, random);
}

Result<bool> World::inPatrol(Harbor harbor, Vec2 point) const noexcept {
    if (!belongsTo(harbor, contents_->tables)) return {.status = Status::UnknownCity};
    if (!isOnMap(point)) return {false, Status::BadPoint};
    return {isInPatrol(contents_->tables, harbor, toGrid(point))};
}

Result<std::span<const Vec2>> World::patrolPath(Scratch& scratch, Harbor harbor, Vec2 from,
                                                Vec2 to) const noexcept {
    if (!belongsTo(harbor, contents_->tables)) return {.status = Status::UnknownCity};
    if (!isOnMap(from) || !isOnMap(to)) return {.status = Status::BadPoint};
    const PatrolCells cells(contents_->tables, harbor);
    const std::optional<std::uint32_t> start = cells.at(toGrid(from));
    const std::optional<std::uint32_t> goal = cells.at(toGrid(to));
    if (!start || !goal) return {.status = Status::None};
    Workspace* work = scratch.workspace();
    if (work == nullptr || !work->points.reserve(cells.count())) return {.status = Status::OutOfMemory};
    if (const Status status = cells.search(*start, *goal, *work); status != Status::Ok)
        return {.status = status};

    work->points.clear();
    for (std::uint32_t cell = *start;; cell = work->nextCells[cell]) {
        if (!work->points.push(toMetres(cells.centre(cell)))) return {.status = Status::OutOfMemory};
        if (cell == *goal) return {work->points.span()};
    }
}

}  // namespace landbake
