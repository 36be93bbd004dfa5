#pragma once

#include <doctest/doctest.h>

#include "support/maps.hpp"
#include "support/running_editor.hpp"

namespace baker::test {

using nlohmann::json;

/// As a designer saves one: with a byte-order mark, CRLF, and a comment that is not UTF-8.
inline const std::string savedMap =
    "\xEF\xBB\xBF{\r\n\t// \xB5\xBA\r\n\t\"Islands\": [\r\n"
    "\t\t{\"id\": \"a\", \"size\": \"Big\", \"polygon\": [[0, 0], [200, 0], [200, 200], [0, 200]]},\r\n"
    "\t\t{\"id\": \"b\", \"size\": \"Big\", \"polygon\": [[400, 0], [600, 0], [600, 200], [400, 200]]}\r\n"
    "\t]\r\n}\r\n";

inline std::string withFirst(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

inline json editsOfMap(const std::vector<json>& edits) { return {{"map", "map.json"}, {"edits", edits}}; }

/// An editor of `savedMap`, as map.json.
struct ServedMap : Sandbox {
    RunningEditor editor{(write("map.json", savedMap), *this), "map.json --no-open"};

    std::string revision() const { return editor.call("open", {{"map", "map.json"}}).line["revision"]; }
};

}  // namespace baker::test
