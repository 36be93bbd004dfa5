#include "sea/land_tree.hpp"

#include <landbake/detail/land.hpp>

#include "geometry/rings.hpp"
#include "sea/cell_tree.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;
using landbake::detail::Pixel;
using landbake::detail::pixelShift;
using landbake::detail::TileRecord;

/// More squares make queries faster and the file larger.
constexpr std::size_t squaresPerEdge = 16, landWordsPerEdge = 32;
constexpr std::size_t mostEdgesInCell = 6;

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

/// The picture shows one island, the first that it comes upon. Any other is left to the tree.
TileRecord tileOf(const LandRules& rules, const Patch& square, std::uint32_t shift) {
    TileRecord tile{};
    std::uint32_t shown = 0;
    cutUp(rules, square, shift - pixelShift, [&](const Patch& part) {
        const std::uint32_t fill = part.items[0].value();
        if (part.isFilled() && fill == 0) return;
        if (part.isFilled() && shown == 0) tile.island = (shown = fill) - 1;
        const Pixel pixel = part.isFilled() && fill == shown ? Pixel::Island : Pixel::Mixed;
        forEachSquare(part, square.min, shift - pixelShift, [&](std::size_t column, std::size_t row) {
            tile.rows[row] |= static_cast<std::uint32_t>(pixel) << (2 * column);
        });
    });
    return tile;
}

/// Fills in the squares and their tiles, and gives the patch of each tile.
std::deque<Patch> layTiles(const LandRules& rules, Patch whole, LandIndex& land) {
    const GridRecord& grid = land.grid[0];
    const std::int32_t side = 1 << grid.shift;
    land.squares.resize(std::size_t{grid.columns} * grid.rows);
    std::deque<Patch> roots;
    std::map<std::uint32_t, std::uint32_t> tileOfFill;
    cutUp(rules, std::move(whole), grid.shift, [&](const Patch& part) {
        auto tile = static_cast<std::uint32_t>(roots.size());
        if (part.isFilled()) tile = tileOfFill.emplace(part.items[0].value(), tile).first->second;
        if (tile == roots.size()) {
            roots.push_back({part.min, {part.min.x + side, part.min.z + side}, part.items});
            land.tiles.push_back(tileOf(rules, roots.back(), grid.shift));
        }
        forEachSquare(part, grid.origin, grid.shift, [&](std::size_t column, std::size_t row) {
            land.squares[row * grid.columns + column] = tile;
        });
    });
    return roots;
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
    const GridRecord grid = land.grid.emplace_back(gridOver(edges));
    if (edges.empty()) return;
    Patch whole{grid.origin,
                {grid.origin.x + static_cast<std::int32_t>(grid.columns << grid.shift),
                 grid.origin.z + static_cast<std::int32_t>(grid.rows << grid.shift)}};
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        const bool isLast = i + 1 == edges.size() || edges[i + 1].island != edges[i].island;
        whole.items.push_back(Item::of(isLast ? ItemKind::LastEdge : ItemKind::Edge, i));
    }
    whole.items.push_back(Item::of(ItemKind::End, 0));

    const LandRules rules{edges};
    CellTree tree = CellTreeBuilder(rules, landWordsPerEdge * edges.size() + 1024)
                        .build(layTiles(rules, std::move(whole), land));
    land.cells = std::move(tree.cells);
    land.lists = std::move(tree.lists);
}

}  // namespace baker
