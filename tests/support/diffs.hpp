#pragma once

#include <nlohmann/json.hpp>

#include "build/diff_side.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {

/// Each is the bytes of a map or of a .land file. They are written into `box`.
inline Changes changesOf(const std::string& before, const std::string& after, const Sandbox& box = {}) {
    box.write("before", before);
    box.write("after", after);
    const DiffSides sides = readDiffSides(box / "before", box / "after");
    REQUIRE(sides.before.errors.size() + sides.after.errors.size() == 0);
    return changesBetween(sides.before, sides.after);
}

/// In order, with a space between them.
inline std::string kindsOf(const Changes& changes) {
    std::string kinds;
    for (const Change& change : changes) kinds.append(kinds.empty() ? "" : " ").append(change.kind.name);
    return kinds;
}

/// The map with a value, which is JSON, put at the pointer. "null" removes what is there.
inline std::string patched(const std::string& map, const std::string& pointer, const std::string& value) {
    using nlohmann::json;
    const json step = {
        {"op", value == "null" ? "remove" : "add"}, {"path", pointer}, {"value", json::parse(value)}};
    return json::parse(map).patch(json::array({step})).dump();
}

/// The map with every edit of the changes made.
inline std::string mended(const std::string& map, const Changes& changes) {
    nlohmann::json document = nlohmann::json::parse(map);
    for (const Change& change : changes) {
        for (const Edit& edit : change.fix) document[nlohmann::json::json_pointer(edit.pointer)] = edit.value;
    }
    return document.dump();
}

}  // namespace baker::test
