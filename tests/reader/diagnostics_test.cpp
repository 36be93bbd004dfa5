// In each map, a § marks where the one diagnostic must point.
#include <fmt/format.h>

#include "base/wording.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

Diagnostic expect(const std::string& code, std::string text, const std::string& pointer,
                  const std::string& words) {
    CAPTURE(text.substr(0, 400));
    const std::size_t mark = text.find("§");
    REQUIRE(mark != std::string::npos);
    const std::string lead = text.substr(0, mark);
    const Build built = build(text.erase(mark, std::string("§").size()));
    REQUIRE(codesOf(built) == code);
    const Diagnostic& diagnostic = built.diagnostics[0];
    CHECK(diagnostic.place.line == 1 + std::ranges::count(lead, '\n'));
    CHECK(diagnostic.place.column ==
          1 + std::ranges::count_if(lead.substr(lead.rfind('\n') + 1), startsCharacter));
    if (code != "syntax") CHECK(diagnostic.place.pointer == pointer);
    CHECK_MESSAGE(has(diagnostic.message + "; " + diagnostic.hint, words), diagnostic.message, "; ",
                  diagnostic.hint);
    CHECK_FALSE(diagnostic.hint.empty());
    return diagnostic;
}

void expectSyntax(const std::string& text, const std::string& words) { expect("syntax", text, "", words); }

Diagnostic expectOfSquare(const std::string& code, const std::string& more, const std::string& pointer,
                          const std::string& words) {
    return expect(code, mapText(squareIsland(more)), "/islands/0" + pointer, words);
}

Diagnostic expectOfOutline(const std::string& code, const std::string& polygon, const std::string& pointer,
                           const std::string& words) {
    return expect(code, mapText(islandText("a", "Reef", polygon)), "/islands/0/polygon" + pointer, words);
}

/// A reef with the first members given, in a place of its own.
std::string reef(const std::string& first, int place = 0) {
    return fmt::format(R"({{{}, "size": "Reef", "polygon": {}}})", first,
                       rectangle(20 * place, -50, 20 * place + 10, -40));
}

std::string repeated(const std::string& item, int count) {
    std::string items = item;
    for (int i = 1; i < count; ++i) items += "," + item;
    return items;
}

}  // namespace

TEST_CASE("syntax") {
    expectSyntax("§", "empty");
    expectSyntax("{\"islands\": [\n  {}§, // last\n]}", "trailing comma");
    expectSyntax("{\"islands\": []§,}", "trailing comma");
    expectSyntax("[{}\n §{}]", "comma is missing");
    expectSyntax("[{\"id\": \"马德里\" §\"size\": 1}]", "comma is missing");
    expectSyntax("[[1, 2]§\n", "ends before its '['");
    expectSyntax("[1, §, 2]", "',' cannot come here");
    expectSyntax("[1§}", "'}' cannot come here");
    expectSyntax("[] §[]", "has ended");
    expectSyntax("{§islands: []}", "double quotes");
    expectSyntax("{§'islands': []}", "single quotes");
    expectSyntax("{\"islands\" §[]}", "colon");
    expectSyntax("[1§，2]", "full-width comma");
    expectSyntax("[§True]", "not a JSON value");
    expectSyntax("[§1e999]", "too large");
    expectSyntax("[§012]", "leading zero");
    expectSyntax("[§\"C:\\maps\"]", "backslash");
    expectSyntax("[§\"open\n]", "no closing quote");
    expectSyntax("[§\"caf\xE9\"]", "not UTF-8");
    expectSyntax("[ §/* open", "never closed");
    expectSyntax("[\n§<<<<<<< HEAD\n", "merge conflict");
    expectSyntax(std::string("[]§") + '\0' + "junk", "NUL");
}

TEST_CASE("a missing bracket is reported where it belongs, however far the parser reads on") {
    const std::string island = squareIsland();
    const std::string rest = "\n  \"islands\": [\n" + repeated("    " + island + "\n", 900) + "  ]\n}";
    const auto expectMissing = [](const std::string& text, char closer) {
        const Diagnostic found = expect("syntax", text, "", fmt::format("a '{}' is missing", closer));
        REQUIRE(found.note);
        return found.note->place.line;
    };
    SUBCASE("by the indent of a bracket or of a key") {
        CHECK(expectMissing("{\n  \"settings\": {\n    \"routes\": {\"clearances\": [6]§\n  }," + rest,
                            '}') == 3);
        CHECK(expectMissing("{\n  \"settings\": {\n    \"routes\": {}§," + rest, '}') == 2);
        expectMissing("[{\"properties\": {\n\t\"a\": {\"b\": \"}\"§, // }\r\n\t\"c\": 1\n}}]", '}');
    }
    SUBCASE("by a key that belongs further out, where indents say nothing") {
        expectMissing(R"({"settings": {"routes": {"clearances": [6]§, "hull": {}}, "islands": []})", '}');
        expectMissing("{\n\"settings\": {\n\"hull\": {},\n\"routes\": {}§,\n\"islands\": []\n}", '}');
        expectMissing(R"([{"terrain": {"seed": 1§, "id": "a"}, {}])", '}');
    }
    SUBCASE("at the end of an element") {
        expectMissing(R"([{"id": "a"§, {"id": "b"}])", '}');
        expectMissing("[{\"id\": \"a\"§\n]", '}');
    }
    SUBCASE("of an array") {
        expectMissing(R"([{"polygon": [[0, 0], [9, 0§, [9, 9], [0, 9]], "id": "a"}])", ']');
        expectMissing(R"([{"polygon": [[0, 0], [9, 0], [9, 9]§, "id": "a"}])", ']');
    }
    SUBCASE("but not for a file that was cut short, or a key that was left out") {
        expectSyntax("{\"islands\": [\n" + island + "§", "ends before its '['");
        expectSyntax(R"([{"id": "a", §{}}])", "a key in double quotes");
    }
}

TEST_CASE("duplicate-key") {
    CHECK(expectOfSquare("duplicate-key", R"(§"size": "Big")", "/size", "\"size\" is given twice").note);
    CHECK(expectOfSquare("duplicate-key", R"(§"SIZE": "Big")", "/SIZE", "letter case").note);
    expectOfSquare("duplicate-key", R"("properties": {"a/b": 1, "A/B": 1, §"a/b": 2})", "/properties/a~1b",
                   "twice");
}

TEST_CASE("schema") {
    expect("schema", "§12", "", "an array of islands");
    expect("schema", "§{}", "", "has no \"islands\"");
    expect("schema", "[§null]", "/0", "must be an object");
    expect("schema", R"([§{"id": "a", "polygon": [[0, 0], [9, 0], [0, 9]]}])", "/0", "a has no \"size\"");
    expect("schema", R"([{"id": "a", "size": §"Medum", "polygon": [[0, 0], [9, 0], [0, 9]]}])", "/0/size",
           "did you mean \"Medium\"");
    expect("schema", mapText(reef(R"("id": §7)")), "/islands/0/id", "double quotes");
    expectOfSquare("schema", R"("harborEdge": §1.5)", "/harborEdge", "a whole number");
    expectOfSquare("schema", R"("harborWidth": §"2")", "/harborWidth", "remove the quotes");
    expectOfSquare("schema", R"("harborWidth": §-1)", "/harborWidth", "from 0");
    expectOfSquare("schema", R"("profile": {"cliffWidth": §0})", "/profile/cliffWidth", "from 0.1");
    expectOfSquare("schema", R"("cityId": "c", "anchors": [{"edge": 0, "type": §"Dokc"}])", "/anchors/0/type",
                   "did you mean \"Dock\"");
    expectOfOutline("schema", "[[0, 0], §[9, 0, 0], [0, 9]]", "/1", "[x, z]");
    expectOfOutline("schema", R"([§{"x": 0, "z": 0}, {"x": 9, "z": 0}, {"x": 0, "z": 9}])", "/0",
                    "2 more like it");
    expect("schema", mapText("", R"({"turrets": {"count": §1000}})"), "/settings/turrets/count", "0 to 64");
    expect("schema",
           mapText("", R"({"materials": {"Dock": {"color": §")" + std::string(100'000, 'f') + "\"}}}"),
           "/settings/materials/Dock/color", "#rrggbb");
}

TEST_CASE("limit") {
    expectOfOutline("limit", "[[499990, 0], [§500000.01, 0], [499990, 9]]", "/1/0", "500000");
    expectOfOutline("limit", "§" + rectangle(0, 0, 32000.001, 10), "", "32,000");
    expectOfOutline("limit", "§[[1, 1]," + repeated("[0, 0]", 10'000) + "]", "", "10,001 vertices");
    expect("limit", mapText(reef(R"("id": §")" + std::string(129, 'a') + "\"")), "/islands/0/id", "128");
    expect("limit", "§[" + repeated("{}", 100'001) + "]", "", "100,000");
    expect("limit", "§[" + repeated(R"({"cityId": "c", "anchors": [{"type": "dock"}]})", 10'001) + "]", "",
           "10,001 harbours");
    expect("limit", mapText("", R"({"patrol": §{"cellSize": 1, "radius": 1000}})"), "/settings/patrol",
           "4,000,000");
    expectOfSquare("limit", R"("patrol": §{"cellSize": 0.01})", "/patrol", "4,000,000");
    std::string pointer;
    for (int i = 0; i < 64; ++i) pointer += "/0";
    expect("limit", std::string(64, '[') + "§" + std::string(1'000'000, '['), pointer, "64");
}

TEST_CASE("input at the limits is accepted") {
    CHECK(codesOf(build(mapText(
              islandText(std::string(128, 'a'), "Reef", rectangle(468'000, -500'000, 500'000, -468'000)),
              R"({"patrol": {"cellSize": 1, "radius": 999}})"))) == "");
}

TEST_CASE("bad-id") {
    for (const std::string id : {"", "a/b", "a\\\\b", "a:b", "a*", "a?", "a\\\"", "<a", "a>", "a|", "a\\n",
                                 "a\\u0085", "a.", "a ", "CON", "nul.txt", "Com3"}) {
        expect("bad-id", mapText(reef(R"("id": §")" + id + "\"")), "/islands/0/id", "file name");
    }
    CHECK(codesOf(build(mapText(reef(R"("id": "console v1.2 & 岛")")))) == "");
}

TEST_CASE("duplicate-id and duplicate-city show both places") {
    const auto noteLine = [](const Diagnostic& diagnostic) {
        return diagnostic.note.value_or(Note{}).place.line;
    };
    const auto pair = [](const std::string& first, const std::string& second) {
        return mapText(reef(first) + ",\n" + reef(second, 1));
    };
    CHECK(noteLine(expect("duplicate-id", pair(R"("id": "ab")", R"("id": §"AB")"), "/islands/1/id",
                          "letter case")) == 3);
    CHECK(noteLine(expect("duplicate-id", pair(R"("id": §"a_surface")", R"("id": "a")"), "/islands/0/id",
                          "glTF node")) == 4);
    expect("duplicate-id", pair(R"("id": "a")", R"("id": §"A_dock_0")"), "/islands/1/id", "glTF node");
    expect("duplicate-id", pair(R"("id": "a")", R"("id": §"a_hull_12")"), "/islands/1/id", "glTF node");
    CHECK(codesOf(build(pair(R"("id": "a")", R"("id": "a_hull")"))) == "");
    CHECK(noteLine(expect("duplicate-city",
                          pair(R"("id": "a", "cityId": "c", "allow": ["no-dock"])",
                               R"("id": "b", "cityId": §"C", "allow": ["no-dock"])"),
                          "/islands/1/cityId", "two islands")) == 3);
}

TEST_CASE("bad-profile is reported once, where it is set") {
    expectOfSquare("bad-profile", R"("profile": {"topHeight": §0.5})", "/profile/topHeight", "0.6 m");
    expect("bad-profile", mapText(squareIsland(), R"({"profiles": {"Big": {"beachHeight": §9}}})"),
           "/settings/profiles/Big/beachHeight", "8 m");
}

TEST_CASE("self-intersection") {
    expectOfOutline("self-intersection", "[§[0, 0], [10, 10], [10, 0], [0, 10]]", "/0",
                    "edge 0 meets edge 2 at [5, 5]");
    expectOfOutline("self-intersection", "[§[0, 0], [20, 0], [20, 20], [10, 0.0004], [0, 20]]", "/0",
                    "edge 0 meets edge 2 at [10, 0]");
    expectOfOutline("self-intersection", "[§[0, 0], [20, 0], [10, 0], [10, 10]]", "/0",
                    "edge 0 meets edge 1");
    expectOfOutline("self-intersection", "§[[0, 0], [5, 5], [9, 9]]", "", "no area");
    expectOfSquare("self-intersection", R"("holes": [[§[50, 50], [60, 60], [60, 50], [50, 60]]])",
                   "/holes/0/0", "hole 0");
}

TEST_CASE("bad-hole") {
    const auto holes = [](const std::string& rings) { return R"("holes": [)" + rings + "]"; };
    const std::string lagoon = rectangle(50, 50, 100, 100);
    expectOfSquare("bad-hole", holes("§" + rectangle(300, 0, 310, 10)), "/holes/0", "not inside");
    expectOfSquare("bad-hole", holes("§[[0, 100], [50, 90], [50, 110]]"), "/holes/0",
                   "meets the outline at [0, 100]");
    expectOfSquare("bad-hole", holes(lagoon + ", §" + rectangle(100, 100, 120, 120)), "/holes/1",
                   "meets hole 0");
    expectOfSquare("bad-hole", holes(lagoon + ", §" + rectangle(60, 60, 70, 70)), "/holes/1",
                   "inside hole 0");
    expectOfSquare("bad-hole", holes(lagoon + ", §" + rectangle(40, 40, 110, 110)), "/holes/1",
                   "round hole 0");
    expectOfSquare("bad-hole", holes("§[]"), "/holes/0", "0 vertices");
}

TEST_CASE("harbor-edge and harbor-width") {
    expectOfSquare("harbor-edge",
                   R"("harborEdge": §4, "cityId": "c", "anchors": [{"edge": 1, "type": "Dock"}])",
                   "/harborEdge", "edges 0 to 3");
    expectOfSquare("harbor-edge", R"("harborEdge": §-1)", "/harborEdge", "edge -1");
    CHECK(codesOf(build(mapText(squareIsland(R"("harborEdge": -1, "harborWidth": 0)")))) == "");
    expectOfSquare("harbor-width", R"("harborWidth": §5)", "/harborWidth", "only 4 edges");
    CHECK(build(mapText(squareIsland(R"("harborWidth": 5)"))).map.islands.at(0).harborWidth == 4);
}

TEST_CASE("unknown-key and unknown-code suggest the nearest") {
    expectOfSquare("unknown-key", R"(§"harbourEdge": 1)", "/harbourEdge", "did you mean \"harborEdge\"");
    expectOfSquare("unknown-key", R"(§"treasure": 1)", "/treasure", "\"properties\"");
    expect("unknown-key", mapText("", R"({"Hull": {§"botom": 1}})"), "/settings/Hull/botom", "\"bottom\"");
    expectOfSquare("unknown-code", R"("allow": [§"no_top"])", "/allow/0", "did you mean \"no-top\"");
}

TEST_CASE("too-few-vertices and repeated-vertex") {
    expectOfOutline("too-few-vertices", "§[[0, 0], [9, 9], [0, 0]]", "", "2 vertices");
    CHECK(build(mapText(islandText("a", "Big", "[]"))).map.islands.empty());
    expectOfOutline("repeated-vertex", "[[0, 0], [9, 0], §[9.0004, 0], [0, 9]]", "/2", "edge 1");
}

TEST_CASE("anchor-edge, anchor-t and anchor-off-ground") {
    const Diagnostic skipped = expectOfSquare(
        "anchor-edge",
        R"("cityId": "c", "harborEdge": 3, "harborWidth": 2, "anchors": [{"edge": §12, "type": "Dock"}])",
        "/anchors/0/edge",
        "a has edges 0 to 3, so its Dock on edge 12 is skipped; the harbour is on edges 3 to 0");
    CHECK(skipped.island == "a");
    expect("anchor-edge",
           mapText(islandText("a", "Reef", "[[0, 0], [9, 0], [9, 0], [0, 9]]",
                              R"("allow": ["repeated-vertex"], "anchors": [{"edge": §1, "type": "Dock"}])")),
           "/islands/0/anchors/0/edge", "no length");
    expectOfSquare("anchor-t", R"("anchors": [{"edge": 0, "t": §1.5, "type": "Dock"}])", "/anchors/0/t",
                   "taken as 1");
    expectOfSquare("anchor-off-ground", R"("anchors": [{"at": §[100, -12], "on": "ground", "type": "Dock"}])",
                   "/anchors/0/at", "on the water, 12 m from the shore");
    expectOfSquare("anchor-off-ground", R"("anchors": [{"at": §[100, 90], "on": "water", "type": "Dock"}])",
                   "/anchors/0/at", "8 m under the ground");
}

TEST_CASE("anchor-inland offers to stand the anchor where its point is") {
    expectOfSquare(
        "anchor-inland", R"("anchors": [{"at": §[100, 130], "type": "Lighthouse"}])", "/anchors/0/at",
        R"(70 m inland, so the Lighthouse of a is moved about 40 m, to the shore of edge 2; add "on": "ground")");
    expectOfSquare(
        "anchor-inland",
        R"("holes": [[[80, 80], [120, 80], [100, 120]]], "anchors": [{"at": §[100, 90], "type": "Dock"}])",
        "/anchors/0/at", R"(add "on": "water")");
    for (const char* at : {"[100, 145]", "[100, 300]"}) {
        const std::string anchors = fmt::format(R"("anchors": [{{"at": {}, "type": "Lighthouse"}}])", at);
        CHECK(codesOf(build(mapText(squareIsland(anchors)))) == "");
    }
}

TEST_CASE("on needs at, and heading needs on") {
    expectOfSquare("schema", R"("anchors": [{"edge": 0, §"on": "water", "type": "Dock"}])", "/anchors/0/on",
                   R"(no "at")");
    expectOfSquare("schema", R"("cityId": "c", "anchors": [{"at": [9, 9], "on": §"land", "type": "Dock"}])",
                   "/anchors/0/on", R"("ground" or "water")");
    expectOfSquare("no-effect", R"("anchors": [{"edge": 0, §"heading": 90, "type": "Dock"}])",
                   "/anchors/0/heading", "heading does nothing");
}

TEST_CASE("no-top names the largest size that fits") {
    const auto ofWidth = [](double width) {
        return R"([{"id": "a", "size": §"Big", "polygon": )" + rectangle(0, 0, 100, width) + "}]";
    };
    expect("no-top", ofWidth(56), "/0/size", "fits is Medium");
    expect("no-top", ofWidth(38), "/0/size", "fits is Small");
    expect("no-top", ofWidth(3), "/0/size", "fits is Reef");
    expect("no-top", ofWidth(1), "/0/size", "no size fits");
}

TEST_CASE("overlap names both islands") {
    expect("overlap",
           mapText(squareIsland() + ",\n" + islandText("b", "Reef", "§" + rectangle(9, 9, 20, 20))),
           "/islands/1/polygon", "b overlaps or touches a");
}

TEST_CASE("the warnings about docks") {
    const std::string dock = R"({"edge": 0, "type": "Dock"})";
    const std::string city = R"("cityId": "c", "anchors": [)";
    expectOfSquare("no-dock", R"("cityId": §"c")", "/cityId", "no Dock");
    expectOfSquare("extra-dock", city + dock + ", §" + dock + "]", "/anchors/1", "only the first");
    expectOfSquare("dock-on-cliff", city + R"({"edge": §2, "type": "Dock"}])", "/anchors/0/edge",
                   "the harbour is on edge 0");
    expectOfSquare("no-patrol-water", city + "§" + dock + R"(], "patrol": {"radius": 20})", "/anchors/0",
                   "no spawn point");
    expectOfSquare("turret-on-land", city + "§" + dock + R"(], "turrets": {"radius": 19})", "/anchors/0",
                   "3 turrets");
}

TEST_CASE("one run reports every mistake, in the file's order") {
    const Build built = build(mapText(
        R"({"id": "a/", "size": "Huge", "polygon": [[0, 0], [9, 9], [9, 0], [0, 9]], "anchors": [{"edge": 7, "type": "Dock"}]},)"
        "\n12,\n" +
            islandText("b", "Big", rectangle(100, 0, 120, 20), R"("harborEdge": "x", "foo": 1)"),
        R"({"hull": 3})"));
    CHECK(codesOf(built) ==
          "schema bad-id schema self-intersection anchor-edge schema no-top schema unknown-key");
}

TEST_CASE("a mistake hides no other that does not depend on it") {
    const auto codesOfSquare = [](const std::string& more) {
        return codesOf(build(mapText(squareIsland(more))));
    };
    CHECK(codesOf(build(mapText(squareIsland() + "," +
                                islandText("b", "Huge", rectangle(0, 0, 9, 9),
                                           R"("profile": {"beachHeight": 9, "topHeight": 1})")))) ==
          "schema overlap bad-profile");
    CHECK(codesOfSquare(R"("holes": [[[5, 5], [9, 9]], )" + rectangle(300, 0, 310, 10) + "]") ==
          "bad-hole bad-hole");
    CHECK(
        codesOfSquare(
            R"("harborEdge": 9, "cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}, {"edge": 1, "type": "Dock"}])") ==
        "harbor-edge extra-dock");
}

TEST_CASE("a mistake brings no warning about the default that stands in for it") {
    const std::string city = R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}], )";
    expectOfSquare("schema", city + R"("turrets": {"count": §"0", "radius": 5})", "/turrets/count", "quotes");
    expectOfSquare("schema", city + R"("patrol": {"margin": §"0", "radius": 25})", "/patrol/margin",
                   "quotes");
    expectOfSquare("schema",
                   R"("cityId": "c", "anchors": [{"edge": 0, "type": §"Dok"}, {"edge": 2, "type": "Dock"}])",
                   "/anchors/0/type", "Dock");
    CHECK(codesOf(build(mapText(squareIsland(R"("patrol": {"radius": 10000})"),
                                R"({"patrol": {"cellSize": 50}, "turrets": {"count": "2"}})"))) == "schema");
}

TEST_CASE("hints give a remedy") {
    expectOfSquare("unknown-key", R"(§"topHeight": 3)", "/topHeight", "inside \"profile\"");
    expectOfSquare("schema", R"("allow": §"no-top")", "/allow", "square brackets");
    expectOfSquare("schema", R"("holes": §[[50, 50], [60, 50], [60, 60]])", "/holes", "one more pair");
    expectOfSquare("schema", R"("anchors": [{"edge": 0, "type": §0}])", "/anchors/0/type", "Lighthouse");
    expectOfSquare("bad-id", R"("cityId": §"c\u0000", "allow": ["no-dock"])", "/cityId", "NUL");
    const Build built =
        build(mapText(islandText("a", "Big", "[[0, 0], [200, 0], [200, 0], [200, 200], [0, 200]]",
                                 R"("harborWidth": 2, "cityId": "c")")));
    CHECK(has(built.diagnostics.at(1).hint, R"({"edge": 0,)"));
}

TEST_CASE("the coordinate limit is judged after rounding") {
    CHECK(codesOf(build(mapText(islandText("a", "Reef", "[[499990, 0], [500000.0004, 0], [499990, 20]]"))))
              .empty());
}

TEST_CASE("allow silences its own island's warnings, and no error") {
    CHECK(codesOf(build(mapText(reef(R"("id": "a", "x": 1, "allow": ["unknown-key"])") + "," +
                                reef(R"("id": "b", "x": 1)", 1)))) == "unknown-key");
    CHECK(codesOf(build(mapText(reef(R"("id": "a", "allow": ["harbor-edge"], "harborEdge": 9)")))) ==
          "unknown-code harbor-edge");
}

TEST_CASE("positions and pointers follow the file as it is written") {
    expect("anchor-t",
           "{\"ISLANDS\": [ /* 岛, */\r\n\t{\"Id\": \"马德里\", \"Size\": \"reef\", \"polygon\": [], "
           "\"allow\": [\"too-few-vertices\"], "
           "\"Anchors\": [{\"edge\": 0, \"type\": \"dock\", \"T\": §-2}]}]}",
           "/ISLANDS/0/Anchors/0/T", "马德里");
    CHECK(build("\uFEFF[12]").diagnostics.at(0).place.column == 2);
    CHECK(build("[\r\r12]").diagnostics.at(0).place.line == 3);
}

}  // namespace baker::test
