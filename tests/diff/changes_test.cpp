#include "inspect/report/changes.hpp"

#include "support/diffs.hpp"

namespace baker::test {
namespace {

std::string portAt(const std::string& id, double west, const std::string& more = "") {
    return islandText(id, "Big", rectangle(west, 0, west + 200, 200),
                      R"("cityId": "port_)" + id + R"(", "anchors": [{"edge": 0, "type": "Dock"}])" + more);
}

std::string threePorts(const std::string& more = "", const std::string& settings = "{}") {
    return mapText(portAt("a", 0) + "," + portAt("b", 1000) + "," + portAt("c", 2000) + more, settings);
}

std::string edited(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

/// A wall round the first port, with a gap of this width.
std::string wallWithGap(double gap) {
    return "," + islandText("wall", "Reef",
                            textOf({{500, gap},
                                    {500, 500},
                                    {-500, 500},
                                    {-500, -500},
                                    {500, -500},
                                    {500, 0},
                                    {490, 0},
                                    {490, -490},
                                    {-490, -490},
                                    {-490, 490},
                                    {490, 490},
                                    {490, gap}}));
}

}  // namespace

TEST_CASE("a map equals itself, its bake and its other spellings") {
    const std::string map = projectFile("samples/every-field.jsonc");
    const Sandbox box;
    std::filesystem::copy(SOURCE_DIR "/samples/images", box / "images");
    const std::string land = bakedFile(map, ".land", (box / "map.json").string());
    CHECK(kindsOf(changesOf(map, map, box)) == "");
    CHECK(kindsOf(changesOf(map, land, box)) == "");
    CHECK(kindsOf(changesOf(land, map, box)) == "");
    CHECK(kindsOf(changesOf(threePorts(), threePorts("", R"({"SafeZoneRadius": 80.0})"))) == "");
    CHECK(kindsOf(changesOf(mapText(squareIsland(R"("properties": {"rum": 3})")),
                            mapText(squareIsland(R"("properties": {"rum": 3.0})")))) == "");
}

TEST_CASE("each edit of an island is told in its own terms") {
    const std::string map = threePorts();
    const auto kindsAfter = [&](const std::string& from, const std::string& to) {
        return kindsOf(changesOf(map, edited(map, from, to)));
    };
    CHECK(kindsAfter(R"("id": "b")", R"("id": "bee")") == "island-renamed");
    CHECK(kindsAfter(R"("id": "b")", R"("id": "b", "properties": {"rum": 1})") == "island-changed");
    CHECK(kindsAfter(R"("id": "b")", R"("id": "b", "profile": {"topHeight": 9})") == "island-changed");
    CHECK(kindsAfter(R"("id": "b")", R"("id": "b", "harborWidth": 2)") == "harbor-changed");
    CHECK(kindsAfter(R"("id": "b")", R"("id": "b", "turrets": {"radius": 70})") == "harbor-changed");
    CHECK(kindsAfter(R"("id": "b")", R"("id": "b", "holes": [[[1090, 90], [1110, 90], [1100, 110]]])") ==
          "island-reshaped");
    CHECK(kindsAfter(R"("Dock"})",
                     R"("Dock", "properties": {"berths": 2}}, {"edge": 2, "type": "Lighthouse"})") ==
          "anchor-changed anchor-added");
    CHECK(kindsAfter(R"("Dock")", R"("CityHouse")") == "anchor-removed anchor-added harbor-lost");
    CHECK(kindsAfter("port_b", "PORT_B") == "");
    CHECK(kindsAfter("port_b", "cove") == "city-lost city-added");
    const Changes moved = changesOf(mapText(portAt("a", 0)), mapText(portAt("a", 50)));
    REQUIRE(kindsOf(moved) == "island-moved");
    CHECK(moved[0].message == "a moved 50 m, by [50, 0]");
    CHECK(changesOf(map, threePorts("", R"({"impact": {"faction": "Rocks"}})")).at(0).message ==
          R"(settings.impact.faction changed from "Land" to "Rocks")");
}

TEST_CASE("harbours that are cut off, and routes that grow, are found in maps and in .land files") {
    const std::string open = threePorts(wallWithGap(40));
    const std::string shut = threePorts(wallWithGap(20));
    for (const Changes& changes :
         {changesOf(open, shut), changesOf(bakedFile(open, ".land"), bakedFile(shut, ".land"))}) {
        REQUIRE(kindsOf(changes) == "island-reshaped connection-lost");
        CHECK(changes[1].message ==
              "ships with a clearance of 16 m can no longer sail between port_a and port_b");
    }
    CHECK(kindsOf(changesOf(shut, open)) == "island-reshaped connection-added");
    CHECK(kindsOf(changesOf(open, threePorts(wallWithGap(40), R"({"routes": {"clearances": [25]}})")))
              .starts_with("connection-lost"));
    CHECK(kindsOf(changesOf(open, threePorts(wallWithGap(40), R"({"routes": {"clearances": [12]}})"))) ==
          "setting-changed");
    CHECK(kindsOf(changesOf(open, threePorts(wallWithGap(40), R"({"routes": {"clearances": []}})"))) ==
          "setting-changed");
    const std::string unlisted = R"({"routes": {"clearances": []}})";
    const std::string spit = "," + islandText("spit", "Reef", rectangle(590, -900, 600, 900));
    CHECK(kindsOf(changesOf(threePorts("", unlisted), threePorts(spit, unlisted))) ==
          "island-added route-longer route-longer");
    const Changes longer = changesOf(threePorts(), threePorts(spit));
    REQUIRE(kindsOf(longer) == "island-added route-longer route-longer");
    // Each spawn point lies 2 m short of clear water.
    CHECK(longer[1].message.starts_with("the route from port_a to port_b grew from 1004 m to "));
    // Round the spit's end is 2,057 m, and a little more for its corners.
    CHECK(std::stod(longer[1].message.substr(longer[1].message.find("m to ") + 5)) ==
          doctest::Approx(2090).epsilon(0.016));
}

TEST_CASE_FIXTURE(Sandbox, "diff fails as it is asked to, and takes an empty file for an empty sea") {
    write("旧 map.json", threePorts());
    write("more.json", threePorts("," + portAt("d", 3000)));
    write("bad.json", "[1]");
    CHECK(run("landbake diff 旧* more.json").status == 0);
    CHECK(run("landbake diff 旧* more.json --fail-on break").status == 0);
    CHECK(run("landbake diff 旧* more.json --fail-on change").status == 1);
    CHECK(run("landbake diff more.json 旧* --fail-on break").status == 1);
    CHECK(run("cat more.json | landbake diff /dev/stdin more.json --fail-on change").status == 0);
    CHECK(run("landbake diff more.json bad.json").status == 1);
    CHECK(run("landbake diff more.json gone.json").status == 2);
    CHECK(run("landbake diff 旧* more.json --svg more.json").status == 2);
    CHECK(run("landbake bake more.json -o . && head -c 99 more.land >cut.land && landbake diff more.land "
              "cut.land")
              .status == 1);
    for (const std::string files : {"/dev/null more.json", "empty.land more.land"}) {
        const Ran ran = run("touch empty.land && landbake diff --format json --fail-on break " + files);
        CHECK(ran.status == 0);
        const nlohmann::json changes = nlohmann::json::parse(ran.out)["changes"];
        REQUIRE(changes.size() == 8);
        CHECK(changes[0]["kind"] == "island-added");
        CHECK(changes[0]["island"] == "a");
        CHECK(changes[0]["fix"] == nlohmann::json::array());
    }
}

TEST_CASE_FIXTURE(Sandbox, "the user's text stays text in Markdown and in the picture") {
    const std::string city = "</script><img src=x> *a* [b](c) `d` __e__ &amp; | ~~f~~ %0A::error 马德里";
    write("map.json", mapText(edited(portAt("a&b'", 0), "port_a&b'", city)));
    write("render.cjs",
          "console.log(require('" SOURCE_DIR
          "/tests/node_modules/markdown-it')({html: true}).render(require('fs').readFileSync(0, 'utf8')))");
    const Ran ran =
        run("landbake diff map.json /dev/null --format markdown --svg '图 1.svg' | node render.cjs");
    CHECK_MESSAGE(has(ran.out,
                      "&lt;/script&gt;&lt;img src=x&gt; *a* [b](c) `d` __e__ &amp;amp; | ~~f~~ "
                      "%0A::error 马德里, the city on a&amp;b', is gone"),
                  ran.out, ran.err);
    CHECK(has(ran.out, "<h4>Breaks</h4>"));
    CHECK(has(read("图 1.svg"), "<title>a&amp;b'</title>"));
    run("landbake diff /dev/null map.json --svg new.svg");
    CHECK_FALSE(has(read("图 1.svg") + read("new.svg"), "<img"));
    CHECK(has(changesAsMarkdown({{change::cityLost, "a", "@team #1 main_001"}}, "m"),
              "\\@&#8288;team \\#&#8288;1 main_001"));
}

}  // namespace baker::test
