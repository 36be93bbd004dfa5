#include "bake/coast/land_part.hpp"

#include <landbake/detail/land.hpp>

#include "bake/coast/cell_tree.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;
using landbake::detail::Pixel;
using landbake::detail::pixelShift;
using landbake::detail::TileRecord;

/// Real coasts need about 4.
constexpr std::size_t landWordsPerEdge = 32;
constexpr std::size_t mostEdgesInCell = 6;

bool touches(const EdgeRecord& edge, Point min, Point max) {
    const auto [from, to, island] = edge;
    if (std::max(from.x, to.x) < min.x || std::min(from.x, to.x) > max.x) return false;
    if (std::max(from.z, to.z) < min.z || std::min(from.z, to.z) > max.z) return false;
    const auto [least, greatest] = std::minmax({turn(from, to, min), turn(from, to, {min.x, max.z}),
                                                turn(from, to, max), turn(from, to, {max.x, min.z})});
    return least <= 0 && greatest >= 0;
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

}  // namespace

/// Each island's run is flipped or not so that it agrees with the parent's at the least corner.
Patch LandRules::narrowed(const Patch& parent, Point min, Point max) const {
    Patch patch{min, max};
    Items& items = patch.items;
    items.reserve(parent.items.size());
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

bool LandRules::isCrowded(const Patch& patch) { return patch.items.size() > mostEdgesInCell + 1; }

TiledPart growLandPart(const LandPart& part) {
    const LandRules rules{part.edges};
    const std::int32_t side = 1 << part.shift;
    TiledPart tiled;
    std::deque<Patch> roots;
    cutUp(rules, part.patch, part.shift, [&](const Patch& block) {
        roots.push_back({block.min, {block.min.x + side, block.min.z + side}, block.items});
        tiled.blocks.push_back({block.min, block.max, tileOf(rules, roots.back(), part.shift)});
    });
    const std::size_t budget = landWordsPerEdge * part.edges.size() + 2 * roots.size() + 1024;
    tiled.tree = CellTreeBuilder(rules, budget).build(std::move(roots));
    return tiled;
}

}  // namespace baker
