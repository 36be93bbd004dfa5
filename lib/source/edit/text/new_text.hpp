// The text of a value that a map did not have.
#pragma once

#include <map>

#include "source/edit/text/spacing.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// How a value and those within it are spaced, for a new neighbour to follow.
struct LayoutExample {
    LayoutExample() = default;
    LayoutExample(std::string_view value, const ItemSpacing& outer);

    std::optional<ItemSpacing> spacing;  ///< None for a value with no items.
    bool isObject = false;
    /// By key in lower case. An array has its last element, under the empty key.
    std::map<std::string, LayoutExample> parts;
};

/// Where a value is to stand.
struct ValueSite {
    const Json& schema;
    const ItemSpacing& outer;     ///< That of the object or array that holds it.
    std::string_view indentStep;  ///< The file's.

    /// The site of a member of the value, whose own spacing is `spacing`. An element's key is ignored.
    ValueSite inside(const std::string& key, const ItemSpacing& spacing) const;
    /// The schema names its members, so that their letter case does not count, and null means absent.
    bool hasKnownKeys() const;
};

/// The keys of an object's members that are not absent, in the schema's order.
std::vector<std::string> keysToWrite(const Json& object, const ValueSite& site);

/// The spacing of an object or array that has no example to follow.
ItemSpacing spacingFor(const Json& value, const ValueSite& site);

/// Throws `EditRefused` for a number that is not finite.
std::string newText(const Json& value, const ValueSite& site, const LayoutExample& example = {});

}  // namespace baker
