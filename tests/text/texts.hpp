// Edits of a map's text, written as briefly as a test needs.
#pragma once

#include <nlohmann/json.hpp>

#include "source/edit/layout.hpp"
#include "source/edit/rewrite.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

/// `value` is JSON. A pointer that ends in a number inserts into an array.
inline std::string withAdded(const std::string& text, const std::string& pointer, const std::string& value) {
    return rewritten(text, [&](Json& map) {
        map = map.patch(Json::array({{{"op", "add"}, {"path", pointer}, {"value", Json::parse(value)}}}));
    });
}

inline std::string withSet(const std::string& text, const std::string& pointer, const std::string& value) {
    return rewritten(text, [&](Json& map) { map[Json::json_pointer(pointer)] = Json::parse(value); });
}

inline std::string withRemoved(const std::string& text, const std::string& pointer) {
    return rewritten(text, [&](Json& map) {
        map = map.patch(Json::array({{{"op", "remove"}, {"path", pointer}}}));
    });
}

/// With the first `old` replaced.
inline std::string swapped(std::string text, const std::string& old, const std::string& with) {
    REQUIRE_MESSAGE(has(text, old), old);
    return text.replace(text.find(old), old.size(), with);
}

}  // namespace baker::test
