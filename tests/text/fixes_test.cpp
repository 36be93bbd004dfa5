#include "source/edit/fixes.hpp"

#include "build/mending.hpp"
#include "source/reader/map_file.hpp"
#include "texts.hpp"

namespace baker::test {
namespace {

const std::string soundMap = R"({"islands": [ // All.
  {"id": "a", "size": "Medium", "cityId": "7", "polygon": [[0, 0], [200, 0], [200, 200], [-0.5, 200]],
   "holes": [[[90, 90], [110, 90], [100, 110]]], "harborEdge": 0, "buildGrid": false, "allow": ["overlap"],
   "anchors": [{"edge": 0, "type": "Dock"}, {"edge": 1, "t": 0.5, "type": "Lighthouse"}]}],
 "features": [
  {"id": "home", "kind": "spawn", "at": [-300, 0], "start": true},
  {"id": "door", "kind": "portal", "at": [-300, 200], "to": "home"},
  {"id": "key", "kind": "pickup", "at": [-400, 0], "grants": "brass_key"},
  {"id": "lever", "kind": "switch", "at": [-500, 0], "needs": "brass_key", "signal": "open_up"},
  {"id": "gate", "kind": "barrier", "at": [-600, 0], "signal": "open_up" }]}
)";

std::string mendedText(const std::string& text) {
    std::vector<MapText> maps = {{"map.json", text}};
    mendMaps(maps, false, {.depth = Depth::Check});
    return maps[0].text;
}

using Slips = std::initializer_list<std::pair<const char*, const char*>>;

void checkMended(Slips slips) {
    for (const auto& [right, wrong] : slips) CHECK(mendedText(swapped(soundMap, right, wrong)) == soundMap);
}

void checkLeft(Slips mistakes) {
    for (const auto& [right, wrong] : mistakes) {
        const std::string text = swapped(soundMap, right, wrong);
        CHECK(mendedText(text) == text);
    }
}

}  // namespace

TEST_CASE("slips of syntax are mended") {
    checkMended({{"200]],", "200],],"},
                 {"\"Dock\"}", "\"Dock\",}"},
                 {"\"a\",", "\"a\",,"},
                 {"[[0, 0]", "[,[0, 0]"},
                 {" }]}", " }]},"},
                 {"\"a\",", "\"a\""},
                 {"[0, 0],", "[0, 0]"},
                 {"[200, 0]", "[200 0]"},
                 {"true},", "true}"},
                 {"\"Dock\"", "'Dock'"},
                 {"\"size\": \"Medium\"", "“size”: ”Medium\""},
                 {"\"size\"", "size"},
                 {"\"a\",", "\"a\"，"},
                 {"\"id\": ", "\"id\"：\u00A0"},
                 {"-0.5", "−.5"},
                 {" 0.5", " .5"},
                 {"true", "True"},
                 {"// All", "# All"},
                 {"\"a\"", "\u200B\"a\""}});
}

TEST_CASE("slips of spelling and of type are mended") {
    checkMended({{"polygon", "polgyon"},
                 {"harborEdge", "harbourEdge"},
                 {"cityId", "city_id"},
                 {"Medium", "Medum"},
                 {"Dock", "dokc"},
                 {"pickup", "pikup"},
                 {"overlap", "overlaps"},
                 {"\"t\": 0.5", R"("t": "0.5")"},
                 {"[200, 200]", R"(["200", "200"])"},
                 {"false", "\"false\""},
                 {"\"7\"", "7"},
                 {"[\"overlap\"]", "\"overlap\""},
                 {"\"key\"", "\" key\""},
                 {"[[[90, 90], [110, 90], [100, 110]]]", "[[90, 90], [110, 90], [100, 110]]"},
                 {"\"harborEdge\": 0", R"("harborEdge": 0, "harborEdge": 0.0)"},
                 {"\"Dock\"", R"("Dock", "TYPE": "Dock")"}});
}

TEST_CASE("a misspelt link is mended, on one side only") {
    checkMended({{"\"to\": \"home", "\"to\": \"hoem"},
                 {"\"needs\": \"brass_key", "\"needs\": \"bras_key"},
                 {"open_up\" }", "opne_up\" }"}});
    const std::string twoGates = swapped(
        soundMap, " }]}", R"(}, {"id": "g", "kind": "barrier", "at": [-700, 0], "signal": "open_up"}]})");
    CHECK(mendedText(swapped(twoGates, "open_up", "opn_up")) == twoGates);
}

TEST_CASE("no fix is a guess, or renumbers an edge") {
    checkLeft({{"[200, 0]", "[2 00, 0]"},
               {"[200, 0],", "[200, 0"},
               {"[200, 0]", "[0200, 0]"},
               {"\"Dock\"", "Dock"},
               {"\"a\"", "'it's'"},
               {"\"a\"", "\"a”"},
               {"\"a\"", "#a"},
               {"\"a\"", "\"a\\q\""},
               {"Dock", "Rock"},
               {"Medium", "Huge"},
               {"\"anchors\"", "\"_anchors\""},
               {"\"anchors\"", "\"anchors2\""},
               {"\"id\": \"a\"", R"("id": "a", "sise": "Big")"},
               {"\"size\"", R"("sise": "Big", "sizes")"},
               {"\"id\": \"a\"", R"("id": "a", "profiles": 3)"},
               {"\"harborEdge\": 0", R"("harborEdge": 0, "harborEdge": 1)"},
               {"[0, 0],", "[0, 0], [0, 0],"},
               {"\"needs\": \"brass_key", "\"needs\": \"brass_key2"},
               {"\"edge\": 1", "\"edge\": 9"}});
}

TEST_CASE("one fix mends all the slips of syntax, so that many take one parse") {
    std::string wrong = "\uFEFF[";
    std::string right = wrong;
    for (int i = 0; i < 200; ++i) {
        wrong += "{'id': \"a\",},\r\n";
        right += std::string("{\"id\": \"a\"}") + (i < 199 ? "," : "") + "\r\n";
    }
    const Diagnostics found = MapFile("map.json", wrong + "]").report();
    REQUIRE(found.size() == 1);
    CHECK(titleOfFix(found[0]) == "Write \"id\", and mend 400 more slips");
    CHECK(withFixes(wrong + "]", found).text == right + "]");
}

TEST_CASE("a repeated key goes, and its comments stay") {
    CHECK(has(mendedText(swapped(soundMap, "\"a\",", "\"a\",\n \"id\": \"a\", // Mine.\n")), "// Mine."));
}

TEST_CASE_FIXTURE(Sandbox, "validate marks what --fix would mend, which then says so and reports the rest") {
    const std::string rest = swapped(soundMap, "\"t\": 0.5", "\"t\": 7");
    const std::string text = swapped(rest, "Medium", "Medum");
    write("map.json", text);
    CHECK(has(run("landbake validate map.json").out, "   --fix: Write \"Medium\"\n"));
    const Json report = Json::parse(run("landbake validate map.json --format json").out)["diagnostics"];
    CHECK((report[0]["fix"] == "Write \"Medium\"" && !report[1].contains("fix") && read("map.json") == text));

    write("map.json", swapped(text, "\"a\",", "\"a\",,"));
    const Ran fixed = run("landbake validate map.json --fix");
    CHECK((fixed.status == 0 && read("map.json") == rest));
    CHECK((has(fixed.err, "mended[syntax]") && has(fixed.err, "map.json:2:23: mended[schema]")));
    CHECK((has(fixed.out, "anchor-t") && !has(fixed.out, "Medum")));
    CHECK(run("landbake validate missing.json --fix").status == 2);
}

TEST_CASE_FIXTURE(Sandbox, "validate --fix mends the links between the maps of a world") {
    const std::string first = swapped(soundMap, "\"to\": \"home\"", R"("to": "landing", "map": "north")");
    write("south.json", swapped(swapped(first, "north", "nroth"), "landing", "landng"));
    write("north.json", R"({"islands": [], "features": [{"id": "landing", "kind": "spawn", "at": [0, 0]}]})");
    CHECK(run("landbake validate --world south.json north.json --fix").status == 0);
    CHECK(read("south.json") == first);
}

}  // namespace baker::test
