#include "bake/coast/subtrees.hpp"

#include <stdexcept>

namespace baker {
namespace {

/// Appends the lists of all subtrees, and gives the start of each one's.
std::vector<std::size_t> joinLists(std::span<const Subtree> subtrees, Items& lists) {
    std::vector<std::size_t> starts{0};
    for (const Subtree& subtree : subtrees) starts.push_back(starts.back() + subtree.tree.lists.size());
    lists.reserve(starts.back());
    for (const Subtree& subtree : subtrees) {
        for (const Item item : subtree.tree.lists) {
            const auto& numbers = item.kind() == ItemKind::End ? subtree.fills : subtree.edges;
            lists.push_back(Item::of(item.kind(), numbers[item.value()]));
        }
    }
    return starts;
}

}  // namespace

CellTree joined(std::span<const Subtree> subtrees, std::vector<SubtreeCell> roots) {
    CellTree tree;
    const std::vector<std::size_t> starts = joinLists(subtrees, tree.lists);
    std::size_t cellCount = 0;
    for (const Subtree& subtree : subtrees) cellCount += subtree.tree.cells.size();
    tree.cells.reserve(cellCount);

    std::size_t nextBranch = roots.size();
    std::vector<SubtreeCell> branches;
    const auto add = [&](SubtreeCell place) {
        const auto& children = subtrees[place.subtree].children;
        if (const auto child = children.find(place.cell); child != children.end()) place = {child->second, 0};
        const Subtree& subtree = subtrees[place.subtree];
        const TreeCell cell = subtree.tree.cells[place.cell];
        std::size_t value = nextBranch;
        if (cell.kind() == CellKind::Branch) {
            branches.push_back({place.subtree, cell.value()});
            nextBranch += landbake::detail::branchCells;
        } else {
            value = cell.kind() == CellKind::List ? starts[place.subtree] + cell.value()
                                                  : subtree.fills[cell.value()];
        }
        tree.cells.push_back(TreeCell::of(cell.kind(), treeValue(value)));
    };
    std::ranges::for_each(roots, add);
    // NOLINTNEXTLINE(modernize-loop-convert): `add` appends to `branches`.
    for (std::size_t done = 0; done < branches.size(); ++done) {
        for (std::uint32_t k = 0; k < landbake::detail::branchCells; ++k)
            add({branches[done].subtree, branches[done].cell + k});
    }
    return tree;
}

std::uint32_t treeValue(std::size_t index) {
    if (index >> 30U != 0) throw std::length_error("the map is too large for a .land file");
    return static_cast<std::uint32_t>(index);
}

}  // namespace baker
