// SPDX-License-Identifier: MIT
// Questions to the land index, in millimetres. The baker asks them too, before any file exists. The
// shoreline is land, and every yes or no is exact.
#pragma once

#include <optional>

#include <landbake/detail/land_format.hpp>

namespace landbake::detail {

inline constexpr std::uint32_t noIsland = UINT32_MAX;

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

std::uint32_t islandInTree(const Land& land, std::uint32_t tile, Point point);

/// The first island in the map's order that holds the point, or `noIsland`.
inline std::uint32_t islandAt(const Land& land, Point point) {
    const GridRecord& grid = land.grid[0];
    // In pixels. A point west or south of the origin is negative, and wraps round to past the last square.
    const auto x = static_cast<std::uint32_t>((point.x - grid.origin.x) >> (grid.shift - pixelShift));
    const auto z = static_cast<std::uint32_t>((point.z - grid.origin.z) >> (grid.shift - pixelShift));
    if (x / tileSide >= grid.columns || z / tileSide >= grid.rows) return noIsland;
    const std::uint32_t index = land.squares[z / tileSide * grid.columns + x / tileSide];
    const TileRecord& tile = land.tiles[index];
    const std::uint32_t pixel = tile.rows[z % tileSide] >> (2 * (x % tileSide)) & 3U;
    if (pixel >= static_cast<std::uint32_t>(Pixel::Mixed)) return islandInTree(land, index, point);
    // No jump here: near a shore the processor would guess wrong half the time, which costs more than all
    // this.
    return tile.island | (pixel - 1);
}

inline bool isLand(const Land& land, Point point) { return islandAt(land, point) != noIsland; }

/// Whether any point of the segment is land, or less than `clearance` from it.
bool isBlocked(const Land& land, Point from, Point to, std::int64_t clearance = 0);

/// Calls `visit(context, edge)` for each edge within `reach` of a segment, and for some beyond. An edge may
/// come more than once.
void forEachEdgeNear(const Land& land, Point from, Point to, std::int64_t reach,
                     void (*visit)(void*, const EdgeRecord&), void* context);

struct Crossing {
    const EdgeRecord* edge;
    double share;  ///< 0 at the start of the segment, and 1 at its end.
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
