// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/land_format.hpp>

namespace landbake::detail {

/// Goes through the lists of the land tree that lie within `reach` of a segment, from its start onward. It
/// may take in a cell too many, and never one too few, so exact tests on the edges give exact answers.
class CellWalk {
public:
    CellWalk(const Land& land, Point from, Point to, std::int64_t reach)
        : land_(land), from_(from), to_(to), reach_(reach) {
        endAt(to.x, to.z);
    }

    /// Whether `test(edge)` holds for any edge on the way. An edge may come more than once.
    template <class Test>
    bool anyEdge(Test test) {
        const GridRecord& grid = land_.grid[0];
        return anyIn<true>({0, grid.origin.x, grid.origin.z, grid.columns, grid.rows, grid.shift}, test);
    }

    /// Leaves out what lies beyond this share of the segment. A test may call it.
    void shorten(double share) {
        endAt(from_.x + static_cast<std::int64_t>(share * (to_.x - from_.x)) + sign(to_.x - from_.x),
              from_.z + static_cast<std::int64_t>(share * (to_.z - from_.z)) + sign(to_.z - from_.z));
    }

private:
    struct Span {
        std::int64_t low, high;
    };

    /// The grid, or a branch.
    struct Block {
        std::int64_t firstCell, west, south, columns, rows;
        std::uint32_t shift;
    };

    void endAt(std::int64_t x, std::int64_t z) {
        xs_ = {std::min<std::int64_t>(from_.x, x) - reach_, std::max<std::int64_t>(from_.x, x) + reach_};
        zs_ = {std::min<std::int64_t>(from_.z, z) - reach_, std::max<std::int64_t>(from_.z, z) + reach_};
    }

    static Span cellsOf(Span span, std::int64_t origin, std::uint32_t shift, std::int64_t count) {
        return {std::max<std::int64_t>((span.low - origin) >> shift, 0),
                std::min((span.high - origin) >> shift, count - 1)};
    }

    /// The x that the walk covers between two heights.
    Span xsBetween(std::int64_t south, std::int64_t north) const {
        if (from_.z == to_.z) return xs_;
        const double slope = static_cast<double>(to_.x - from_.x) / (to_.z - from_.z);
        const double first =
            from_.x + slope * static_cast<double>(std::max(south, zs_.low) - reach_ - from_.z);
        const double second =
            from_.x + slope * static_cast<double>(std::min(north, zs_.high) + reach_ - from_.z);
        // The margin of 2 takes in rounding and truncation. The clamp keeps a level segment's x in range.
        const auto whole = [](double x) { return static_cast<std::int64_t>(std::clamp(x, -1e10, 1e10)); };
        return {std::max(xs_.low, whole(std::min(first, second)) - reach_ - 2),
                std::min(xs_.high, whole(std::max(first, second)) + reach_ + 2)};
    }

    template <bool isGrid, class Test>
    bool anyIn(const Block& block, Test& test) {
        const Span rows = cellsOf(zs_, block.south, block.shift, block.rows);
        // Within a cell's width, to follow the slope would cost more than it saves.
        const bool isNarrow = (xs_.high - xs_.low) >> block.shift == 0;
        const bool goesNorth = to_.z >= from_.z;
        for (std::int64_t step = 0; step <= rows.high - rows.low; ++step) {
            const std::int64_t row = goesNorth ? rows.low + step : rows.high - step;
            const std::int64_t south = block.south + (row << block.shift);
            const std::int64_t north = south + (std::int64_t{1} << block.shift);
            if (south > zs_.high || north < zs_.low) break;
            if (anyInRow<isGrid>(block, row, isNarrow ? xs_ : xsBetween(south, north), test)) return true;
        }
        return false;
    }

    template <bool isGrid, class Test>
    bool anyInRow(const Block& block, std::int64_t row, Span xs, Test& test) {
        const Span columns = cellsOf(xs, block.west, block.shift, block.columns);
        const bool goesEast = to_.x >= from_.x;
        for (std::int64_t step = 0; step <= columns.high - columns.low; ++step) {
            const std::int64_t column = goesEast ? columns.low + step : columns.high - step;
            const auto index = static_cast<std::size_t>(block.firstCell + row * block.columns + column);
            const Cell cell = land_.cells[isGrid ? land_.squares[index] : index];
            if (cell.kind() == CellKind::Filled) continue;
            const std::int64_t west = block.west + (column << block.shift);
            if (west > xs_.high || west + (std::int64_t{1} << block.shift) < xs_.low) break;
            const bool found = cell.kind() == CellKind::List
                                   ? anyInList(cell, test)
                                   : anyIn<false>({cell.value(), west, block.south + (row << block.shift),
                                                   branchSide, branchSide, block.shift - branchShift},
                                                  test);
            if (found) return true;
        }
        return false;
    }

    template <class Test>
    bool anyInList(Cell cell, Test& test) const {
        for (const Item* item = &land_.lists[cell.value()]; item->kind() != ItemKind::End; ++item) {
            if (test(land_.edges[item->value()])) return true;
        }
        return false;
    }

    const Land& land_;
    Point from_, to_;
    std::int64_t reach_;
    Span xs_{}, zs_{};  ///< The box of what is still to be walked.
};

}  // namespace landbake::detail
