// SPDX-License-Identifier: MIT
// Questions to the land index, in millimetres. The baker asks them too, before any file exists. The
// shoreline is land, and every yes or no is exact.
#pragma once

#include <optional>

#include <landbake/detail/land_format.hpp>

namespace landbake::detail {

inline constexpr std::uint32_t noIsland = UINT32_MAX;

/// A cell that is no branch, and the x of its west side.
struct Leaf {
    Cell cell;
    std::int32_t west;
};

/// Sea where the point is off the grid.
inline Leaf leafAt(const GridRecord& grid, const Cell* cells, Point point) {
    // A point west or south of the origin wraps round, to past the last cell.
    const std::uint32_t x = static_cast<std::uint32_t>(point.x) - static_cast<std::uint32_t>(grid.origin.x);
    const std::uint32_t z = static_cast<std::uint32_t>(point.z) - static_cast<std::uint32_t>(grid.origin.z);
    std::uint32_t shift = grid.shift;
    if (x >> shift >= grid.columns || z >> shift >= grid.rows) return {};
    Cell cell = cells[(z >> shift) * grid.columns + (x >> shift)];
    while (cell.kind() == CellKind::Branch) {
        shift -= branchShift;
        cell = cells[cell.value() + (z >> shift) % branchSide * branchSide + (x >> shift) % branchSide];
    }
    return {cell, point.x - static_cast<std::int32_t>(x & ((1U << shift) - 1))};
}

/// An edge's share in whether a ray west from the point crosses its island's edges an odd number of times.
/// Edges that miss the cell are not listed. Those west of it form chains, whose crossings change only at
/// the height of a chain's ends; each end belongs to a listed edge, which counts it here.
inline bool flips(const EdgeRecord& edge, Point point, std::int32_t cellWest) {
    const bool fromIsNorth = edge.from.z > point.z;
    const bool toIsNorth = edge.to.z > point.z;
    const bool isWest = (turn(edge.from, edge.to, point) > 0) == fromIsNorth;
    return ((fromIsNorth != toIsNorth) & isWest) ^ (fromIsNorth & (edge.from.x < cellWest)) ^
           (toIsNorth & (edge.to.x < cellWest));
}

inline std::uint32_t islandIn(const Land& land, Leaf leaf, Point point) {
    if (leaf.cell.kind() == CellKind::Filled) return leaf.cell.value() - 1;
    const Item* item = &land.lists[leaf.cell.value()];
    for (bool odd = false; item->kind() != ItemKind::End; ++item) {
        const EdgeRecord& edge = land.edges[item->value()];
        if (onSegment(point, edge.from, edge.to)) return edge.island;
        odd ^= flips(edge, point, leaf.west);
        if (item->kind() == ItemKind::Edge) continue;
        if (odd != (item->kind() == ItemKind::LastFlipped)) return edge.island;
        odd = false;
    }
    return item->value() - 1;
}

/// The first island in the map's order that holds the point, or `noIsland`.
inline std::uint32_t islandAt(const Land& land, Point point) {
    return islandIn(land, leafAt(land.grid[0], land.cells.data(), point), point);
}

inline bool isLand(const Land& land, Point point) { return islandAt(land, point) != noIsland; }

/// Whether any point of the segment is land, or less than `clearance` from it.
bool isBlocked(const Land& land, Point from, Point to, std::int64_t clearance = 0);

struct Crossing {
    const EdgeRecord* edge;
    double share;  ///< Of the way from the start to the end.
};

/// Where a segment that starts at sea first meets land.
std::optional<Crossing> firstCrossing(const Land& land, Point from, Point to);

struct NearestShore {
    const EdgeRecord* edge;
    Vec2 offset;   ///< From the shore to the point.
    bool isAtEnd;  ///< At a corner of the shore, not square to the edge.
};

/// Nothing in an empty sea.
std::optional<NearestShore> nearestShore(const Land& land, Point point);

}  // namespace landbake::detail
