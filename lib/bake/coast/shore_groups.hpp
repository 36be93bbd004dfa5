#pragma once

#include <optional>
#include <span>

#include "bake/coast/subtrees.hpp"

namespace baker {

/// A shore tree as a .land file holds it.
struct GroupedShore {
    std::vector<TreeCell> cells;
    std::vector<landbake::detail::ShoreGroup> lists;
};

/// Packs a tree whose lists have an item for each shore, as it is grown and as version 1 of the format held
/// it. Items from `edges` on are stretches. Nothing where a cell points at no list's start, or a list has no
/// end.
std::optional<GroupedShore> groupShores(std::span<const TreeCell> cells, std::span<const Item> lists,
                                        std::size_t edges);

}  // namespace baker
