#pragma once

#include "bake/coast/subtrees.hpp"

namespace baker {

/// Some squares of the land's grid, and the edges that touch them. Edges and islands count from 0 in each
/// part.
struct LandPart {
    Patch patch;
    std::vector<landbake::detail::EdgeRecord> edges;
    std::uint32_t shift = 0;  ///< The grid's.
};

/// Squares with one tile: a single one, or several that one thing fills.
struct TiledBlock {
    Point min, max;
    landbake::detail::TileRecord tile;
};

struct TiledPart {
    std::vector<TiledBlock> blocks;
    CellTree tree;  ///< With a root for each block.
};

TiledPart growLandPart(const LandPart& part);

/// How the land tree's cells are cut: see cell_tree.hpp.
struct LandRules {
    std::span<const landbake::detail::EdgeRecord> edges;

    Patch narrowed(const Patch& parent, Point min, Point max) const;
    static bool isCrowded(const Patch& patch);
};

}  // namespace baker
