// SPDX-License-Identifier: MIT
// The records of the land index: trees of square cells over the islands' edges.
//
// A grid of tiles covers the land. Each tile has a small picture, which settles most points at a glance, and
// a tree for the rest, whose cells are all sea, all one island, or a short list of the edges that touch them.
// A cell of the shore tree lists every piece of shore that is the nearest to some point in it. A branch is a
// cell cut into 4 by 4, so that open water costs next to nothing however far apart the islands lie.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <landbake/detail/grid.hpp>

namespace landbake::detail {

/// Land is on its left. An island's edges are together, and islands are in the map's order.
struct EdgeRecord {
    Point from, to;
    std::uint32_t island;
};

/// A part of an edge that is shore, where the rest is buried in another island.
struct StretchRecord {
    double begin, end;  ///< Shares of the edge's length.
    std::uint32_t edge;
    std::uint32_t reserved;
};

/// Squares of 2^shift millimetres, row by row.
struct GridRecord {
    Point origin;  ///< Its least corner.
    std::uint32_t columns, rows, shift;
};

inline constexpr std::uint32_t pixelShift = 4, tileSide = 1U << pixelShift;

enum class Pixel : std::uint32_t { Sea, Island, Mixed };

/// Squares of open sea share one tile, and so do those wholly on one island.
struct TileRecord {
    std::uint32_t island;
    std::array<std::uint32_t, tileSide> rows;  ///< Two bits for each pixel, the westmost lowest.
};

/// A kind in the low two bits, and a value above them.
template <class Kind>
struct Tagged {
    std::uint32_t bits;

    static Tagged of(Kind kind, std::uint32_t value) {
        return {value << 2U | static_cast<std::uint32_t>(kind)};
    }
    Kind kind() const { return static_cast<Kind>(bits & 3U); }
    std::uint32_t value() const { return bits >> 2U; }
    friend auto operator<=>(Tagged, Tagged) = default;
};

enum class CellKind : std::uint32_t {
    Filled,  ///< The value is 0 for sea, or the index of an island plus 1.
    Branch,  ///< The index of the first of its 16 cells. Branches are laid out level by level, in order.
    List,    ///< The index of its first item, or of its first group in the shore tree.
    Group,   ///< Only in the shore tree. The cell is itself the one `ShoreGroup` of its list.
};
using Cell = Tagged<CellKind>;

/// A land list has a run of edges for each island, and then an end.
enum class ItemKind : std::uint32_t {
    End,          ///< The value says what fills the rest of the cell, as that of a filled cell does.
    Edge,         ///< The index of an edge.
    LastEdge,     ///< The last of its run. A point is on the island when an odd number of the run flip it.
    LastFlipped,  ///< As `LastEdge`, but the point is on the island for an even number.
};
using Item = Tagged<ItemKind>;

/// A part of a shore list: an edge and any of the few after it, since those near a cell mostly follow each
/// other. Past the last edge, `first` counts on into the stretches, each of which is a group by itself.
struct ShoreGroup {
    static constexpr std::uint32_t width = 7, mostShores = 1U << 24U;
    std::uint32_t bits;

    static ShoreGroup of(std::uint32_t first, std::uint32_t members, bool isLast) {
        return {first << 8U | (members & ~1U) << 1U | (isLast ? 3U : 0U)};
    }
    std::uint32_t first() const { return bits >> 8U; }
    /// Bit k is set for `first() + k`, and bit 0 always.
    std::uint32_t members() const { return (bits & 0xFFU) >> 1U | 1U; }
    bool isLast() const { return (bits & 1U) != 0; }
};

inline constexpr std::uint32_t branchShift = 2, branchSide = 1U << branchShift;
inline constexpr std::uint32_t branchCells = branchSide * branchSide;

/// The shore tree has one root, round the origin, that holds every point of a query.
inline constexpr std::uint32_t shoreShift = 30;
inline constexpr Point shoreOrigin{-(1 << (shoreShift - 1)), -(1 << (shoreShift - 1))};

static_assert(sizeof(EdgeRecord) == 20 && sizeof(StretchRecord) == 24 && sizeof(GridRecord) == 20 &&
              sizeof(TileRecord) == 68 && sizeof(Cell) == 4 && sizeof(Item) == 4 && sizeof(ShoreGroup) == 4);

template <template <class> class Array>
struct LandSections {
    Array<GridRecord> grid;        ///< Exactly one. All beyond it is sea.
    Array<std::uint32_t> squares;  ///< The tile of each.
    Array<TileRecord> tiles;
    Array<EdgeRecord> edges;
    Array<Cell> cells;  ///< The root of each tile, and then the cells of branches.
    Array<Item> lists;
    Array<StretchRecord> stretches;
    Array<Cell> shoreCells;
    Array<ShoreGroup> shoreLists;
    /// Exactly one: squares of one level of the shore tree, which spare a query the way down to that level.
    Array<GridRecord> shoreGrid;
    Array<Cell> shoreSquares;  ///< What `shoreCellOver` gives for each.
};
using Land = LandSections<ConstSpan>;

/// The cell of a shore tree that is a square of the grid, or the larger one that holds it.
inline Cell shoreCellOver(std::span<const Cell> cells, const GridRecord& grid, std::uint32_t square) {
    const auto x =
        static_cast<std::uint32_t>(grid.origin.x - shoreOrigin.x) + (square % grid.columns << grid.shift);
    const auto z =
        static_cast<std::uint32_t>(grid.origin.z - shoreOrigin.z) + (square / grid.columns << grid.shift);
    Cell cell = cells[0];
    for (std::uint32_t shift = shoreShift; shift > grid.shift && cell.kind() == CellKind::Branch;) {
        shift -= branchShift;
        cell = cells[cell.value() + (z >> shift) % branchSide * branchSide + (x >> shift) % branchSide];
    }
    return cell;
}

}  // namespace landbake::detail
