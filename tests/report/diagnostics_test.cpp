#include "inspect/report/diagnostics.hpp"

#include <nlohmann/json.hpp>

#include "support/maps.hpp"

namespace baker::test {
namespace {

std::string shown(const std::string& map) { return diagnosticsAsText(build(map).diagnostics, false); }

std::string lostDock() {
    return mapText(squareIsland("\"anchors\": [\n  {\"edge\": 12, \"type\": \"Dock\"}]"));
}

}  // namespace

TEST_CASE("text has the place, the line, a caret and a hint") {
    CHECK(shown(lostDock()) ==
          "map.json:4:12: warning[anchor-edge]: a has edges 0 to 3, so its Dock on edge 12 is skipped\n"
          "    4 |   {\"edge\": 12, \"type\": \"Dock\"}]}\n"
          "      |            ^^\n"
          "   hint: the harbour is on edge 0\n");
    CHECK(has(diagnosticsAsText(build(lostDock()).diagnostics, true), "\x1b["));
}

TEST_CASE("the caret lines up under wide characters and tabs") {
    CHECK(has(shown("[/*马德里*/\t12]"), "| [/*马德里*/ 12]\n      |             ^^\n"));
}

TEST_CASE("a long line is cut round the place") {
    const std::string text = shown("[" + std::string(5000, ' ') + "12" + std::string(5000, ' ') + "]");
    CHECK(has(text, "map.json:1:5002:"));
    CHECK(text.size() < 600);
}

TEST_CASE("a map cannot send control codes or broken UTF-8 to the terminal") {
    CHECK_FALSE(has(shown(mapText(squareIsland("\"\\u001b[2J\": 1 /* \x1b[2J */"))), "\x1b"));
    CHECK(has(shown("[\"caf\xE9\"]"), "caf\uFFFD"));
}

TEST_CASE("JSON has every field") {
    CHECK(nlohmann::json::parse(diagnosticsAsJson(build(lostDock()).diagnostics)) ==
          nlohmann::json::parse(R"({"diagnostics": [{
        "severity": "warning", "code": "anchor-edge", "message": "a has edges 0 to 3, so its Dock on edge 12 is skipped",
        "hint": "the harbour is on edge 0", "file": "map.json", "line": 4, "column": 12,
        "pointer": "/islands/0/anchors/0/edge", "island": "a"}]})"));
}

}  // namespace baker::test
