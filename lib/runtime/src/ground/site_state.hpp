// SPDX-License-Identifier: MIT
// The memory behind a `Site`.
#pragma once

#include <landbake/site.hpp>

#include <landbake/detail/marks.hpp>
#include <landbake/detail/queue.hpp>
#include "ground/grid_cells.hpp"

namespace landbake {

struct Site::State : detail::Allocated {
    BuildGrid grid;
    const detail::Tables* tables = nullptr;
    detail::GridCells cells;
    detail::Buffer<Building> buildings, orphans;
    detail::Buffer<std::uint32_t>
        occupied;  ///< A bit for each cell, row by row. A word is as wide as a chunk.

    // What the answers point into.
    std::array<BlockedCell, std::size_t{detail::longestFootprint} * detail::longestFootprint> blocked;
    detail::Buffer<std::uint32_t> places;  ///< Laid out as `occupied` is.
    detail::Buffer<Vec3> points;

    // What the searches work in. Each grows on first use.
    detail::Buffer<std::uint32_t> rowMask;
    detail::Labels labels;
    detail::Allowance allowance;
    detail::Queue queue{allowance};
    detail::Buffer<std::uint8_t> steps;  ///< For each cell, the step by which a search came to it.

    std::size_t wordsInRow() const { return cells.record().columns; }
    std::size_t wordAt(std::int64_t column, std::int64_t row) const {
        return static_cast<std::size_t>(row) * wordsInRow() + static_cast<std::size_t>(column / 32);
    }
    bool isOccupied(std::int64_t column, std::int64_t row) const {
        return cells.has(column, row) && (occupied[wordAt(column, row)] >> (column % 32) & 1U) != 0;
    }

    /// By its place in the grid.
    detail::CellBox inGrid(detail::CellBox box) const {
        return {box.x - cells.record().first.x, box.z - cells.record().first.z, box.width, box.depth};
    }
    /// The cells of a building that has been checked.
    detail::CellBox boxOf(Building building) const {
        return inGrid(detail::footprintOf(*tables, building)->cells);
    }

    void cover(const detail::CellBox& box, bool isCovered);
    Obstacle obstacleAt(std::int64_t column, std::int64_t row, std::uint32_t maxSlope) const;
    /// The cells in the way of a building, whatever it needs near it.
    Verdict findBlocked(const detail::Footprint& footprint);
    /// Whether the centres of two footprints are at most this many millimetres apart.
    bool areWithin(std::int32_t reach, const detail::CellBox& a, const detail::CellBox& b) const;

    void findFreeCells(std::uint32_t maxSlope);
    void keepWhereFits(const detail::CellBox& box);
    void keepWhereSupported(const detail::BuildingTypeRecord& type, const detail::CellBox& box);

    /// As if the cells of `without` were built on.
    Result<Walk> walk(Vec2 from, Vec2 to, double maxSlope, const detail::CellBox& without);
};

}  // namespace landbake
