// Puts an object or array together again, with items added or removed, and spaced as it was.
#pragma once

#include <optional>
#include <span>

#include "source/edit/text/container.hpp"

namespace baker {

/// The white space of an object or array, for new items to follow.
struct ItemSpacing {
    std::string first, last;  ///< After the opening bracket, and before the closing one.
    std::string space = " ";  ///< Between items on a line.
    std::string colon = ": ";
    std::string line =
        "\n";  ///< A line end and the indent of the items, or of the line that they are all on.
    std::size_t perLine = SIZE_MAX;  ///< The most items on a line.

    /// For a value within this one, all on one line.
    ItemSpacing inLine() const { return {.space = space, .colon = colon, .line = line}; }
    /// For a value within this one, with one item a line.
    ItemSpacing inBlock(std::string_view indentStep) const;
    bool isBlock() const { return perLine == 1 && lineEndsIn(first) > 0; }
};

/// What the container does not show is taken from the one that holds it.
ItemSpacing spacingOf(const ContainerText& container, const ItemSpacing& outer);

struct NewItem {
    std::optional<std::size_t> old;  ///< The item of the container whose place and comments it has.
    std::string key, value;          ///< As they are written.
};

/// What becomes of the comments that describe a removed item.
enum class OrphanComments { Removed, Kept };

std::string withItems(const ContainerText& container, std::span<const NewItem> items,
                      const ItemSpacing& spacing, OrphanComments orphans = OrphanComments::Removed);

}  // namespace baker
