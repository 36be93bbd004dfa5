// SPDX-License-Identifier: MIT
#include <landbake/detail/land.hpp>

#include <bit>

#include "land/cell_walk.hpp"

namespace landbake::detail {
namespace {

/// A cell that is no branch, and the x of its west side.
struct Leaf {
    Cell cell;
    std::int32_t west;
};

/// The cell is a square of 2^shift millimetres that holds the point, on a grid of such squares from `origin`.
inline Leaf leafAt(std::span<const Cell> cells, Cell cell, Point origin, std::uint32_t shift, Point point) {
    const auto x = static_cast<std::uint32_t>(point.x - origin.x);
    const auto z = static_cast<std::uint32_t>(point.z - origin.z);
    while (cell.kind() == CellKind::Branch) {
        shift -= branchShift;
        cell = cells[cell.value() + (z >> shift) % branchSide * branchSide + (x >> shift) % branchSide];
    }
    return {cell, point.x - static_cast<std::int32_t>(x & ((1U << shift) - 1))};
}

inline Cell shoreLeafAt(const Land& land, Point point) {
    const GridRecord& grid = land.shoreGrid[0];
    const auto x = static_cast<std::uint32_t>((point.x - grid.origin.x) >> grid.shift);
    const auto z = static_cast<std::uint32_t>((point.z - grid.origin.z) >> grid.shift);
    const bool isOnGrid = x < grid.columns && z < grid.rows;
    const Cell start = isOnGrid ? land.shoreSquares[z * grid.columns + x] : land.shoreCells[0];
    return leafAt(land.shoreCells, start, shoreOrigin, isOnGrid ? grid.shift : shoreShift, point).cell;
}

/// A segment from the sea first touches land on an edge that faces it, so no other edge needs a test.
bool strikes(Point from, Point to, const EdgeRecord& edge) {
    const std::int64_t slant = cross(edge.to - edge.from, to - from);
    const std::int64_t startSide = turn(edge.from, edge.to, from);
    const std::int64_t edgeSide = turn(from, to, edge.from);
    // By their sign bits: the start is right of the edge and the end is not, and neither end of the edge is
    // on the wrong side of the segment.
    return (startSide & ~((startSide + slant) | edgeSide | (slant - edgeSide))) < 0;
}

/// Each vertex starts an edge that the walk comes to, so an edge's end needs no test of its own.
bool passesWithin(std::int64_t reach, Point from, Point to, const EdgeRecord& edge) {
    return closerThan(reach, edge.from, from, to) || closerThan(reach, from, edge.from, edge.to) ||
           closerThan(reach, to, edge.from, edge.to);
}

/// `shore` counts through the edges, and on into the stretches.
StretchRecord stretchOf(const Land& land, std::uint32_t shore) {
    if (shore < land.edges.size()) return {0, 1, shore, 0};
    return land.stretches[shore - land.edges.size()];
}

inline NearestShore nearestOn(const EdgeRecord& edge, const StretchRecord& stretch, Point point) {
    const Vec2 way = inMillimetres(edge.to - edge.from);
    const Vec2 toPoint = inMillimetres(point - edge.from);
    const double foot = dot(way, toPoint) / dot(way, way);
    const double share = std::min(std::max(foot, stretch.begin), stretch.end);
    return {&edge, {toPoint.x - way.x * share, toPoint.z - way.z * share}, share != foot};
}

}  // namespace

std::uint32_t islandInTree(const Land& land, std::uint32_t tile, Point point) {
    const Leaf leaf = leafAt(land.cells, land.cells[tile], land.grid[0].origin, land.grid[0].shift, point);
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

bool isBlocked(const Land& land, Point from, Point to, std::int64_t clearance) {
    if (isLand(land, from)) return true;
    CellWalk walk(land, from, to, clearance);
    if (clearance == 0) return walk.anyEdge([&](const EdgeRecord& edge) { return strikes(from, to, edge); });
    return walk.anyEdge([&](const EdgeRecord& edge) {
        return strikes(from, to, edge) || passesWithin(clearance, from, to, edge);
    });
}

void forEachEdgeNear(const Land& land, Point from, Point to, std::int64_t reach,
                     void (*visit)(void*, const EdgeRecord&), void* context) {
    CellWalk(land, from, to, reach).anyEdge([&](const EdgeRecord& edge) {
        visit(context, edge);
        return false;
    });
}

std::optional<Crossing> firstCrossing(const Land& land, Point from, Point to) {
    std::optional<Crossing> first;
    // The first crossing's share of the way, as a fraction.
    std::int64_t part = 2;
    std::int64_t whole = 1;
    CellWalk walk(land, from, to, 0);
    walk.anyEdge([&](const EdgeRecord& edge) {
        if (!strikes(from, to, edge)) return false;
        const std::int64_t before = -turn(edge.from, edge.to, from);
        const std::int64_t across = before + turn(edge.from, edge.to, to);
        const auto order = wideProduct(before, whole) <=> wideProduct(part, across);
        if (std::is_gt(order) || (std::is_eq(order) && first && first->edge <= &edge)) return false;
        part = before;
        whole = across;
        first = {&edge, static_cast<double>(part) / static_cast<double>(whole)};
        walk.shorten(first->share);
        return false;
    });
    return first;
}

std::optional<NearestShore> nearestShore(const Land& land, Point point) {
    const Cell cell = shoreLeafAt(land, point);
    if (cell.kind() == CellKind::Filled) return std::nullopt;
    const ShoreGroup own{cell.bits};
    const ShoreGroup* group = cell.kind() == CellKind::Group ? &own : &land.shoreLists[cell.value()];
    std::uint32_t nearest = group->first();
    double least = HUGE_VAL;
    // To take edges and stretches apart would turn the clamps into jumps, which are often guessed wrong.
    do {
        for (std::uint32_t members = group->members(); members != 0; members &= members - 1) {
            const std::uint32_t shore =
                group->first() + static_cast<std::uint32_t>(std::countr_zero(members));
            const StretchRecord stretch = stretchOf(land, shore);
            const Vec2 offset = nearestOn(land.edges[stretch.edge], stretch, point).offset;
            const double squared = dot(offset, offset);
            nearest = squared < least ? shore : nearest;
            least = std::min(least, squared);
        }
    } while (!group++->isLast());
    const StretchRecord stretch = stretchOf(land, nearest);
    return nearestOn(land.edges[stretch.edge], stretch, point);
}

}  // namespace landbake::detail
