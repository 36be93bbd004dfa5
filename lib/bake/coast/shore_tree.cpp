#include "bake/coast/shore_tree.hpp"

#include <numeric>
#include <stdexcept>

#include "bake/coast/cell_tree.hpp"
#include "bake/coast/exposure.hpp"
#include "bake/coast/shore_grid.hpp"
#include "bake/coast/shore_rules.hpp"

namespace baker {
namespace {

/// Real coasts need about 20 in all, and 2 of them above the parts.
constexpr std::size_t shoreWordsPerEdge = 48, topWordsPerEdge = 8;
/// For an edge that a part lists, but that lies outside it. Round a smooth coast, each edge is the nearest to
/// some point of many parts, and cutting those shortens their lists only slowly.
constexpr std::size_t wordsPerOuterEdge = 4;

/// `values` is not empty.
Items runOf(const std::vector<std::uint32_t>& values) {
    Items items;
    items.reserve(values.size());
    for (const std::uint32_t value : values) items.push_back(Item::of(ItemKind::Edge, value));
    items.back() = Item::of(ItemKind::LastEdge, values.back());
    return items;
}

std::vector<std::uint32_t> numbersBelow(std::size_t count) {
    std::vector<std::uint32_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

struct ExposedShores {
    std::vector<ShoreSegment> shores;  ///< One for each edge, and then for each stretch.
    std::vector<std::uint32_t> exposed;
    std::vector<landbake::detail::StretchRecord> stretches;
};

ExposedShores exposedShores(std::span<const landbake::detail::EdgeRecord> edges, const Contacts& contacts) {
    ExposedShores all{std::vector<ShoreSegment>(edges.size())};
    for (const landbake::detail::StretchRecord& stretch : exposedStretches(edges, contacts)) {
        const Vec2 from = inMillimetres(edges[stretch.edge].from);
        const Vec2 to = inMillimetres(edges[stretch.edge].to);
        std::uint32_t value = stretch.edge;
        if (stretch.begin != 0 || stretch.end != 1) {
            value = treeValue(all.shores.size());
            all.shores.emplace_back();
            all.stretches.push_back(stretch);
        }
        all.shores[value] = shoreBetween(lerp(from, to, stretch.begin), lerp(from, to, stretch.end));
        all.exposed.push_back(value);
    }
    return all;
}

}  // namespace

CellTree growShorePart(const ShorePart& part) {
    const ShoreRules rules{part.shores};
    const Box box{inMillimetres(part.min), inMillimetres(part.max)};
    std::size_t budget = 4096;
    for (const ShoreSegment& shore : part.shores)
        budget +=
            box.meets(Box::of(shore.from, shore.from + shore.way)) ? shoreWordsPerEdge : wordsPerOuterEdge;
    return CellTreeBuilder(rules, budget)
        .build({{part.min, part.max, runOf(numbersBelow(part.shores.size()))}});
}

ShoreIndex buildShoreTree(std::span<const landbake::detail::EdgeRecord> edges, const Contacts& contacts,
                          const std::function<CellTree(const ShorePart&)>& grow) {
    using landbake::detail::shoreOrigin;
    ExposedShores all = exposedShores(edges, contacts);
    if (all.exposed.empty()) return {.tree = {{TreeCell::of(CellKind::Filled, 0)}}};

    std::vector<Patch> patches;
    Subtree top{.edges = numbersBelow(all.shores.size())};
    const ShoreRules rules{all.shores};
    top.tree = CellTreeBuilder(rules, topWordsPerEdge * all.exposed.size() + 64 * mostItemsInPart)
                   .build({{shoreOrigin, {-shoreOrigin.x, -shoreOrigin.z}, runOf(all.exposed)}},
                          [&](Patch& patch, std::uint32_t cell) {
                              if (patch.items.size() > mostItemsInPart) return false;
                              top.children[cell] = treeValue(patches.size());
                              patches.push_back(std::move(patch));
                              return true;
                          });

    std::vector<Subtree> subtrees = madeForEach(patches.size(), [&](std::size_t i) {
        ShorePart part{patches[i].min, patches[i].max};
        Subtree subtree;
        for (const Item item : patches[i].items)
            part.shores.push_back(all.shores[subtree.edges.emplace_back(item.value())]);
        subtree.tree = grow(part);
        return subtree;
    });
    subtrees.push_back(std::move(top));
    const CellTree tree = joined(subtrees, {{treeValue(patches.size()), 0}});
    std::optional<GroupedShore> grouped = groupShores(tree.cells, tree.lists, edges.size());
    if (!grouped) throw std::length_error("the map has too much shore for a .land file");
    return {std::move(all.stretches), std::move(*grouped)};
}

void addShore(ShoreIndex shore, LandIndex& land) {
    land.stretches = std::move(shore.stretches);
    land.shoreCells = std::move(shore.tree.cells);
    land.shoreLists = std::move(shore.tree.lists);
    ShoreGrid entry = shoreGridOf(viewOf(land));
    land.shoreGrid = std::move(entry.grid);
    land.shoreSquares = std::move(entry.squares);
}

}  // namespace baker
