#include "bake/coast/grafts.hpp"

#include <stdexcept>

namespace baker {
namespace {

/// Appends the lists of all grafts, and gives the start of each one's.
std::vector<std::size_t> joinLists(std::span<const Graft> grafts, Items& lists) {
    std::vector<std::size_t> starts{0};
    for (const Graft& graft : grafts) starts.push_back(starts.back() + graft.tree.lists.size());
    lists.reserve(starts.back());
    for (const Graft& graft : grafts) {
        for (const Item item : graft.tree.lists) {
            const auto& numbers = item.kind() == ItemKind::End ? graft.fills : graft.edges;
            lists.push_back(Item::of(item.kind(), numbers[item.value()]));
        }
    }
    return starts;
}

}  // namespace

CellTree joined(std::span<const Graft> grafts, std::vector<GraftCell> roots) {
    CellTree tree;
    const std::vector<std::size_t> starts = joinLists(grafts, tree.lists);
    std::size_t cellCount = 0;
    for (const Graft& graft : grafts) cellCount += graft.tree.cells.size();
    tree.cells.reserve(cellCount);

    std::size_t nextBranch = roots.size();
    std::vector<GraftCell> branches;
    const auto add = [&](GraftCell place) {
        const auto& sockets = grafts[place.graft].sockets;
        if (const auto socket = sockets.find(place.cell); socket != sockets.end())
            place = {socket->second, 0};
        const Graft& graft = grafts[place.graft];
        const TreeCell cell = graft.tree.cells[place.cell];
        std::size_t value = nextBranch;
        if (cell.kind() == CellKind::Branch) {
            branches.push_back({place.graft, cell.value()});
            nextBranch += landbake::detail::branchCells;
        } else {
            value = cell.kind() == CellKind::List ? starts[place.graft] + cell.value()
                                                  : graft.fills[cell.value()];
        }
        tree.cells.push_back(TreeCell::of(cell.kind(), treeValue(value)));
    };
    std::ranges::for_each(roots, add);
    // NOLINTNEXTLINE(modernize-loop-convert): `add` appends to `branches`.
    for (std::size_t done = 0; done < branches.size(); ++done) {
        for (std::uint32_t k = 0; k < landbake::detail::branchCells; ++k)
            add({branches[done].graft, branches[done].cell + k});
    }
    return tree;
}

std::uint32_t treeValue(std::size_t index) {
    if (index >> 30U != 0) throw std::length_error("the map is too large for a .land file");
    return static_cast<std::uint32_t>(index);
}

}  // namespace baker
