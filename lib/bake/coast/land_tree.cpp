#include "bake/coast/land_tree.hpp"

#include "bake/coast/cell_tree.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;
using landbake::detail::GridRecord;
using landbake::detail::pixelShift;

/// More squares make queries faster and the file larger.
constexpr std::size_t squaresPerEdge = 16;

/// The finest grid over all land whose squares, and the edges' visits to them, are in line with the edges.
GridRecord gridOver(std::span<const EdgeRecord> edges) {
    if (edges.empty()) return {{}, 0, 0, pixelShift};
    Point min = edges[0].from;
    Point max = min;
    std::uint64_t coast = 0;
    for (const auto& [from, to, island] : edges) {
        min = {std::min(min.x, from.x), std::min(min.z, from.z)};
        max = {std::max(max.x, from.x), std::max(max.z, from.z)};
        coast += static_cast<std::uint64_t>(std::abs(to.x - from.x) + std::abs(to.z - from.z));
    }
    for (std::uint32_t shift = pixelShift;; ++shift) {
        const GridRecord grid{min, static_cast<std::uint32_t>((max.x - min.x) >> shift) + 1,
                              static_cast<std::uint32_t>((max.z - min.z) >> shift) + 1, shift};
        if (std::max(std::uint64_t{grid.columns} * grid.rows, coast >> shift) <=
            squaresPerEdge * edges.size())
            return grid;
    }
}

Patch wholeOf(const GridRecord& grid, std::span<const EdgeRecord> edges) {
    Patch whole{grid.origin,
                {grid.origin.x + static_cast<std::int32_t>(grid.columns << grid.shift),
                 grid.origin.z + static_cast<std::int32_t>(grid.rows << grid.shift)}};
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        const bool isLast = i + 1 == edges.size() || edges[i + 1].island != edges[i].island;
        whole.items.push_back(Item::of(isLast ? ItemKind::LastEdge : ItemKind::Edge, i));
    }
    whole.items.push_back(Item::of(ItemKind::End, 0));
    return whole;
}

/// Numbers the patch's edges and islands from 0, and notes in `subtree` which they are.
LandPart partOf(Patch patch, const LandIndex& land, Subtree& subtree) {
    LandPart part{std::move(patch), {}, land.grid[0].shift};
    const auto ownFill = [&](std::uint32_t fill) {
        if (fill == 0) return fill;
        if (subtree.fills.back() != fill) subtree.fills.push_back(fill);
        return treeValue(subtree.fills.size() - 1);
    };
    for (Item& item : part.patch.items) {
        if (item.kind() == ItemKind::End) {
            item = Item::of(ItemKind::End, ownFill(item.value()));
        } else {
            const EdgeRecord& edge = land.edges[subtree.edges.emplace_back(item.value())];
            item = Item::of(item.kind(), treeValue(part.edges.size()));
            part.edges.push_back({edge.from, edge.to, ownFill(edge.island + 1) - 1});
        }
    }
    return part;
}

/// Fills in the squares and their tiles, and gives the root of each tile.
std::vector<SubtreeCell> layTiles(std::span<const Subtree> subtrees,
                                  std::span<const std::vector<TiledBlock>> blocks, LandIndex& land) {
    const GridRecord& grid = land.grid[0];
    land.squares.resize(std::size_t{grid.columns} * grid.rows);
    std::vector<SubtreeCell> roots;
    std::map<std::uint32_t, std::uint32_t> tileOfFill;
    for (std::uint32_t part = 0; part < subtrees.size(); ++part) {
        const std::vector<std::uint32_t>& fills = subtrees[part].fills;
        for (std::uint32_t i = 0; i < blocks[part].size(); ++i) {
            const TiledBlock& block = blocks[part][i];
            const TreeCell root = subtrees[part].tree.cells[i];
            std::uint32_t tile = treeValue(roots.size());
            if (root.kind() == CellKind::Filled)
                tile = tileOfFill.emplace(fills[root.value()], tile).first->second;
            if (tile == roots.size()) {
                roots.push_back({part, i});
                // Where a part has no island, its tiles show none.
                land.tiles.push_back(
                    {fills.size() == 1 ? 0 : fills[block.tile.island + 1] - 1, block.tile.rows});
            }
            forEachSquare({block.min, block.max}, grid.origin, grid.shift,
                          [&](std::size_t column, std::size_t row) {
                              land.squares[row * grid.columns + column] = tile;
                          });
        }
    }
    return roots;
}

}  // namespace

void buildLandTree(LandIndex& land, const std::function<TiledPart(const LandPart&)>& grow) {
    const GridRecord grid = land.grid.emplace_back(gridOver(land.edges));
    if (land.edges.empty()) return;
    std::vector<Patch> patches;
    cutUp(
        LandRules{land.edges}, wholeOf(grid, land.edges), grid.shift,
        [&](Patch patch) { patches.push_back(std::move(patch)); }, mostItemsInPart);

    std::vector<Subtree> subtrees(patches.size());
    const std::vector<std::vector<TiledBlock>> blocks = madeForEach(patches.size(), [&](std::size_t i) {
        TiledPart tiled = grow(partOf(std::move(patches[i]), land, subtrees[i]));
        subtrees[i].tree = std::move(tiled.tree);
        return std::move(tiled.blocks);
    });
    CellTree tree = joined(subtrees, layTiles(subtrees, blocks, land));
    land.cells = std::move(tree.cells);
    land.lists = std::move(tree.lists);
}

}  // namespace baker
