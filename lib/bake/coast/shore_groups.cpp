#include "bake/coast/shore_groups.hpp"

namespace baker {
namespace {

using landbake::detail::ShoreGroup;

/// Keeps the order of the shores, which settles ties between them.
void addGroups(std::span<const Item> list, std::size_t edges, std::vector<ShoreGroup>& groups) {
    for (std::size_t i = 0; i < list.size();) {
        const std::uint32_t first = list[i].value();
        const std::size_t end = std::min<std::size_t>(first + ShoreGroup::width, edges);
        std::uint32_t members = 1;
        for (++i; i < list.size() && list[i].value() > list[i - 1].value() && list[i].value() < end; ++i)
            members |= 1U << (list[i].value() - first);
        groups.push_back(ShoreGroup::of(first, members, i == list.size()));
    }
}

/// Adds a list to `groups`, unless it fits in the cell that this gives.
TreeCell cellFor(std::span<const Item> list, std::size_t edges, std::vector<ShoreGroup>& groups) {
    const std::size_t start = groups.size();
    addGroups(list, edges, groups);
    if (groups.size() > start + 1) return TreeCell::of(CellKind::List, treeValue(start));
    const TreeCell cell{groups.back().bits};
    groups.pop_back();
    return cell;
}

}  // namespace

std::optional<GroupedShore> groupShores(std::span<const TreeCell> cells, std::span<const Item> lists,
                                        std::size_t edges) {
    constexpr TreeCell noList{};
    GroupedShore shore{{cells.begin(), cells.end()}};
    std::vector<TreeCell> byStart(lists.size(), noList);
    for (std::size_t start = 0, i = 0; i < lists.size(); ++i) {
        if (lists[i].value() >= ShoreGroup::mostShores || lists[i].kind() == ItemKind::End)
            return std::nullopt;
        if (lists[i].kind() == ItemKind::Edge) continue;
        byStart[start] = cellFor(lists.subspan(start, i + 1 - start), edges, shore.lists);
        start = i + 1;
    }
    for (TreeCell& cell : shore.cells) {
        if (cell.kind() == CellKind::Filled || cell.kind() == CellKind::Branch) continue;
        if (cell.kind() != CellKind::List || cell.value() >= lists.size() || byStart[cell.value()] == noList)
            return std::nullopt;
        cell = byStart[cell.value()];
    }
    return shore;
}

}  // namespace baker
