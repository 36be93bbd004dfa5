// A tree of cells is grown in parts. Each knows only its own edges, by numbers of its own, so that parts can
// be grown side by side, and an edit elsewhere on the map leaves them as they were.
#pragma once

#include <map>
#include <span>
#include <vector>

#include <landbake/detail/land_format.hpp>

#include "base/plane.hpp"

namespace baker {

using landbake::detail::CellKind;
using landbake::detail::Item;
using landbake::detail::ItemKind;
using TreeCell = landbake::detail::Cell;
using Items = std::vector<Item>;

/// Larger parts make an edit cost more, and smaller ones make more entries in a cache.
inline constexpr std::size_t mostItemsInPart = 2048;

/// A rectangle of the grid, its border included, and the list that answers for it.
struct Patch {
    Point min, max;
    Items items;

    bool isFilled() const { return items[0].kind() == ItemKind::End; }
};

struct CellTree {
    std::vector<TreeCell> cells;
    Items lists;
};

struct Subtree {
    CellTree tree;
    std::vector<std::uint32_t> edges;     ///< The map's number for each of its own.
    std::vector<std::uint32_t> fills{0};  ///< The map's number for each thing that fills a cell.
    /// By cell: the subtree whose root takes its place.
    std::map<std::uint32_t, std::uint32_t> children;
};

struct SubtreeCell {
    std::uint32_t subtree, cell;
};

/// One tree, laid out level by level from these roots.
CellTree joined(std::span<const Subtree> subtrees, std::vector<SubtreeCell> roots);

/// An index as the value of a cell or an item. Throws when it does not fit.
std::uint32_t treeValue(std::size_t index);

}  // namespace baker
