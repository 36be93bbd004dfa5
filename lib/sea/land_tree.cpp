#include "sea/land_tree.hpp"

#include <landbake/detail/land.hpp>

#include "geometry/rings.hpp"
#include "sea/cell_tree.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;

/// More cells make queries faster and the file larger. These are for each edge.
constexpr std::size_t topCellsPerEdge = 8, landWordsPerEdge = 32;
constexpr std::size_t mostEdgesInCell = 3;

bool touches(const EdgeRecord& edge, Point min, Point max) {
    const auto [from, to, island] = edge;
    if (std::max(from.x, to.x) < min.x || std::min(from.x, to.x) > max.x) return false;
    if (std::max(from.z, to.z) < min.z || std::min(from.z, to.z) > max.z) return false;
    const auto [least, greatest] = std::minmax({turn(from, to, min), turn(from, to, {min.x, max.z}),
                                                turn(from, to, max), turn(from, to, {max.x, min.z})});
    return least <= 0 && greatest >= 0;
}

struct LandRules {
    std::span<const EdgeRecord> edges;

    /// Each island's run is flipped or not so that it agrees with the parent's at the least corner.
    Patch narrowed(const Patch& parent, Point min, Point max) const {
        Patch patch{min, max};
        Items& items = patch.items;
        bool isFlipped = false;
        for (const Item item : std::span(parent.items).first(parent.items.size() - 1)) {
            const EdgeRecord& edge = edges[item.value()];
            isFlipped ^= flips(edge, min, parent.min.x) != (item.kind() == ItemKind::LastFlipped);
            if (touches(edge, min, max)) {
                items.push_back(Item::of(ItemKind::Edge, item.value()));
                isFlipped ^= flips(edge, min, min.x);
            }
            if (item.kind() == ItemKind::Edge) continue;
            if (!items.empty() && items.back().kind() == ItemKind::Edge) {
                items.back() =
                    Item::of(isFlipped ? ItemKind::LastFlipped : ItemKind::LastEdge, items.back().value());
            } else if (isFlipped) {
                // This island fills the patch, and hides all later ones.
                items.push_back(Item::of(ItemKind::End, edge.island + 1));
                return patch;
            }
            isFlipped = false;
        }
        items.push_back(parent.items.back());
        return patch;
    }

    static bool isCrowded(const Patch& patch) { return patch.items.size() > mostEdgesInCell + 1; }
};

/// The finest grid over all land whose cells, and the edges' visits to them, are in line with the edges.
GridRecord gridOver(std::span<const EdgeRecord> edges) {
    if (edges.empty()) return {{}, 1, 1, 0};
    Point min = edges[0].from;
    Point max = min;
    std::uint64_t coast = 0;
    for (const auto& [from, to, island] : edges) {
        min = {std::min(min.x, from.x), std::min(min.z, from.z)};
        max = {std::max(max.x, from.x), std::max(max.z, from.z)};
        coast += static_cast<std::uint64_t>(std::abs(to.x - from.x) + std::abs(to.z - from.z));
    }
    for (std::uint32_t shift = 0;; ++shift) {
        const GridRecord grid{min, static_cast<std::uint32_t>((max.x - min.x) >> shift) + 1,
                              static_cast<std::uint32_t>((max.z - min.z) >> shift) + 1, shift};
        if (std::max(std::uint64_t{grid.columns} * grid.rows, coast >> shift) <=
            topCellsPerEdge * edges.size())
            return grid;
    }
}

}  // namespace

std::vector<EdgeRecord> edgeRecordsOf(std::span<const Island> islands) {
    std::vector<EdgeRecord> edges;
    for (std::uint32_t island = 0; island < islands.size(); ++island) {
        for (const std::vector<RingEdge>& loop : loopsWithLandOnLeft(islands[island].rings)) {
            for (const RingEdge& edge : loop) edges.push_back({edge.from, edge.to, island});
        }
    }
    return edges;
}

void buildLandTree(LandIndex& land) {
    const std::vector<EdgeRecord>& edges = land.edges;
    const GridRecord grid = gridOver(edges);
    Patch whole{grid.origin,
                {grid.origin.x + static_cast<std::int32_t>(grid.columns << grid.shift),
                 grid.origin.z + static_cast<std::int32_t>(grid.rows << grid.shift)}};
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        const bool isLast = i + 1 == edges.size() || edges[i + 1].island != edges[i].island;
        whole.items.push_back(Item::of(isLast ? ItemKind::LastEdge : ItemKind::Edge, i));
    }
    whole.items.push_back(Item::of(ItemKind::End, 0));

    const LandRules rules{edges};
    CellTree tree =
        CellTreeBuilder(rules, landWordsPerEdge * edges.size() + 1024).build(grid, std::move(whole));
    land.grid = {grid};
    land.cells = std::move(tree.cells);
    land.lists = std::move(tree.lists);
}

}  // namespace baker
