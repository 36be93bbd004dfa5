#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "geometry/rings.hpp"
#include "source/edit/rewrite.hpp"
#include "support/imports.hpp"

namespace baker::test {
namespace {

/// A Tiled map that is drawn again and again, and the map that is imported from it.
struct Redrawn : Sandbox {
    void draw(const std::string& objects) const {
        write("sea.tmx", "<map><objectgroup>" + objects + "</objectgroup></map>");
    }
    /// Gives what it said.
    std::string update(const std::string& objects) const {
        draw(objects);
        const auto done = run("landbake import sea.tmx -o map.json --update");
        CHECK_MESSAGE(done.status == 0, done.err);
        return done.err;
    }
    Map map() const { return buildText("map.json", read("map.json"), {.depth = Depth::Read}).map; }
};

std::string drawnIsle(const std::string& name, const std::string& points, double x = 0) {
    return fmt::format(R"(<object name="{}" x="{}" y="0"><polygon points="{}"/></object>)", name, x, points);
}

const std::string drawnSquare = "0,0 400,0 400,400 0,400";

const std::string handMade = R"(// The home waters.
{"Islands": [
  {"id": "home", "size": "Small", "cityId": "port", // Ours.
   "Polygon": [[0, 0], [400, 0], [400, -400], [0, -400]],
   "harborEdge": 2, "terrain": "hills",
   "anchors": [{"edge": 2, "type": "Dock"}, {"edge": 1, "t": 0.25, "type": "Lighthouse"},
               {"at": [100, -100], "on": "ground", "type": "Watchtower"}]},
  {"id": "rock", "size": "Reef", "polygon": [[900, 0], [950, 0], [900, 50]]}
]}
)";

Vec2 spotOf(const MapIsland& island, std::size_t anchor) {
    return pointAt(island.outline(), {island.anchors.at(anchor).edge, island.anchors.at(anchor).t});
}

}  // namespace

TEST_CASE_FIXTURE(Redrawn, "an update from a drawing that is as it was changes nothing") {
    write("map.json", handMade);
    CHECK(has(update(drawnIsle("home", drawnSquare)), "kept rock, which only the map has"));
    CHECK(read("map.json") == handMade);
}

TEST_CASE_FIXTURE(Redrawn, "a new outline keeps the harbour, the anchors and all that was typed") {
    // It winds the other way, starts elsewhere, and its south shore is twice as long.
    const std::string redrawn = drawnIsle("home", "-400,400 400,400 400,200 400,0 200,-50 0,0");
    for (const std::string& start : {std::string(), std::string("\xEF\xBB\xBF")}) {
        write("map.json", start + handMade);
        CHECK(has(update(redrawn), "gave a new outline to home"));
        const std::string text = read("map.json");
        CHECK(text.starts_with(start + "// The home waters."));
        CHECK(has(text, R"("size": "Small", "cityId": "port", // Ours.)"));
        CHECK(has(text, R"({"at": [100, -100], "on": "ground", "type": "Watchtower"})"));
        const MapIsland home = map().islands.at(0);
        CHECK(home.terrain);
        CHECK(spotOf(home, 0) == Vec2{200, -400});
        CHECK(spotOf(home, 1) == Vec2{400, -100});
        CHECK(toMetres(home.outline()[home.harborEdge]) == Vec2{0, -400});
        CHECK((home.harborWidth == 1 && lengthOf(home.outline(), home.harborEdge) == 400));
        update(redrawn);
        CHECK(read("map.json") == text);
    }
}

TEST_CASE_FIXTURE(Redrawn, "an island that was moved takes its anchors along") {
    write("map.json", handMade);
    update(drawnIsle("home", drawnSquare, 2000));
    const MapIsland home = map().islands.at(0);
    CHECK(spotOf(home, 0) == Vec2{2200, -400});
    CHECK(toMetres(home.anchors.at(2).at) == Vec2{2100, -100});
    CHECK(home.harborEdge == 2);
}

TEST_CASE_FIXTURE(Redrawn,
                  "an island that was moved takes its beaches, images, zones, formations and scatter along") {
    write("map.json", R"([{"id": "home", "size": "Big", "polygon": [[0, 0], [400, 0], [400, -400], [0, -400]],
        "beaches": [{"from": [100, -400], "to": [300, -400]}],
        "terrain": {"zones": [{"at": [200, /* south */ -200], "radius": 90, "height": 20}],
                    "heightMap": {"file": "h.png", "at": [10, -20]},
                    "formations": [{"kind": "arch", "at": [150, -100]}],
                    "scatter": [{"type": "Rock"}, {"type": "Tree", "at": [300, -300], "radius": 40}]}}])");
    write("h.png", projectFile("samples/images/knoll.png"));
    update(drawnIsle("home", drawnSquare, 2000));
    const TerrainPlan terrain = map().islands.at(0).terrain.value();
    CHECK(toMetres(terrain.zones.at(0).at) == Vec2{2200, -200});
    CHECK(toMetres(terrain.formations.at(0).at) == Vec2{2150, -100});
    CHECK(toMetres(terrain.scatter.at(1).at) == Vec2{2300, -300});
    CHECK(documentOf(read("map.json")).value()["islands"][0]["ground"] == Json{{"at", {2000, 0}}});
    CHECK(terrain.heightMap.value().centre == Vec2{2010, -20});
    CHECK(has(read("map.json"), R"({"from": [2100, -400], "to": [2300, -400]})"));
}

TEST_CASE_FIXTURE(Redrawn, "an update uses the flags of the import, and pairs nameless islands by place") {
    draw(drawnIsle("", drawnSquare) + drawnIsle("", drawnSquare, 1000));
    REQUIRE(run("landbake import sea.tmx -o map.json --scale 2 && sed -i s/island-2/east/ map.json").status ==
            0);
    update(drawnIsle("", drawnSquare, -1000) + drawnIsle("", "0,0 400,0 400,380 0,400", 1000) +
           drawnIsle("", drawnSquare));
    const Map updated = map();
    REQUIRE(updated.islands.size() == 3);
    CHECK(Box::of(updated.islands[0].outline()).max == Vec2{200, 0});
    CHECK((updated.islands[1].id == "east" && toMetres(updated.islands[1].outline()[2]) == Vec2{700, -190}));
    CHECK(Box::of(updated.islands[2].outline()).min.x == -500);
    CHECK(run("landbake import sea.tmx -o map.json --update --scale 3").status == 2);
}

TEST_CASE_FIXTURE(Redrawn, "an update adds what the drawing gained, and keeps the map's own fields") {
    const auto drawing = [](int x, const std::string& more) {
        return drawnIsle("home", drawnSquare) + more +
               fmt::format(R"(<object name="gold" type="pickup" x="{}" y="0"><point/><properties>
                              <property name="value" type="int" value="5"/></properties></object>)",
                           x);
    };
    write("map.json",
          R"([{"id": "home", "size": "Big", "polygon": [[0, 0], [400, 0], [400, -400], [0, -400]]}])");
    CHECK(has(update(drawing(600, "")), "added the pickup gold"));
    REQUIRE(run(R"(sed -i 's/"value": 5/"value": 9/' map.json)").status == 0);
    const std::string dock = R"(<object type="Dock" x="200" y="400"><point/><properties>
                                <property name="city" value="port"/></properties></object>)";
    CHECK(has(update(drawing(700, dock)), "kept the map's own value of gold, and not 5"));
    const Map updated = map();
    CHECK((updated.features.at(0).rules.value == 9 && toMetres(updated.features[0].at) == Vec2{700, 0}));
    const MapIsland& home = updated.islands.at(0);
    CHECK((home.cityId == "port" && home.harborEdge == home.anchors.at(0).edge));
    CHECK(lengthOf(home.outline(), home.harborEdge) == 80);
    const std::string text = read("map.json");
    update(drawing(700, dock));
    CHECK(read("map.json") == text);
}

TEST_CASE_FIXTURE(Redrawn, "an update keeps a lagoon that was typed, and adds properties one by one") {
    write("map.json", R"([{"id": "home", "size": "Big", "polygon": [[0, 0], [400, 0], [400, -400], [0, -400]],
        "holes": [[[100, -100], [200, -100], [200, -200]]], "properties": {"rum": 1},
        "anchors": [{"at": [400, -200], "type": "Lighthouse"}]}])");
    update(R"(<object name="home" x="0" y="0" width="400" height="410"><properties>
              <property name="rum" value="2"/><property name="a/b" value="c"/></properties></object>
              <object type="Lighthouse" x="400" y="200"><point/><properties><property name="keeper" value="none"/></properties></object>)");
    const MapIsland home = map().islands.at(0);
    CHECK(home.rings.size() == 2);
    CHECK(home.properties == R"({"a/b":"c","rum":1})");
    CHECK(home.anchors.at(0).properties == R"({"keeper":"none"})");
}

TEST_CASE_FIXTURE(Redrawn, "islands that share a name are paired by place") {
    draw(drawnIsle("rock", drawnSquare) + drawnIsle("rock", drawnSquare, 1000));
    REQUIRE(run("landbake import sea.tmx -o map.json").status == 0);
    const std::string text = read("map.json");
    update(drawnIsle("rock", drawnSquare, 1000) + drawnIsle("rock", drawnSquare));
    CHECK(read("map.json") == text);
    CHECK(has(update(drawnIsle("rock", drawnSquare, 1000)), "kept rock, which only the map has"));
    CHECK(read("map.json") == text);
}

TEST_CASE_FIXTURE(Redrawn, "a Dock whose shore is gone follows the drawing, or is told of") {
    const std::string deeper = drawnIsle("home", "0,0 400,0 400,700 0,700");
    write("map.json", handMade);
    CHECK(has(update(deeper), "the ground of the Dock of home at [200, -400] is gone; give it a new place"));
    write("map.json", handMade);
    update(deeper + R"(<object type="Dock" x="200" y="700"><point/></object>)");
    const MapIsland home = map().islands.at(0);
    CHECK(spotOf(home, 0) == Vec2{200, -700});
    CHECK((home.harborEdge == home.anchors[0].edge && lengthOf(home.outline(), home.harborEdge) == 80));
}

TEST_CASE_FIXTURE(Redrawn, "an island that GeoJSON gains moves none of the others") {
    const auto isleAt = [](double east) {
        return fmt::format("[[[{0}, 50], [{1}, 50], [{1}, 50.1], [{0}, 50]]]", east, east + 0.1);
    };
    write("sea.geojson", R"({"type": "MultiPolygon", "coordinates": [)" + isleAt(10) + "]}");
    REQUIRE(run("landbake import sea.geojson -o map.json --scale 20").status == 0);
    const Ring first = map().islands.at(0).outline();
    write("sea.geojson",
          R"({"type": "MultiPolygon", "coordinates": [)" + isleAt(11) + "," + isleAt(10) + "]}");
    REQUIRE(run("landbake import sea.geojson -o map.json --update").status == 0);
    CHECK(map().islands.size() == 2);
    CHECK(map().islands.at(0).outline() == first);
}

TEST_CASE_FIXTURE(Redrawn, "an update leaves a map that is broken, and needs one that exists") {
    draw(drawnIsle("home", drawnSquare));
    CHECK(run("landbake import sea.tmx -o map.json --update").status == 2);
    write("map.json", R"({"islands": [{"id": "home"}]})");
    CHECK(run("landbake import sea.tmx -o map.json --update").status == 1);
    CHECK(read("map.json") == R"({"islands": [{"id": "home"}]})");
    CHECK(run("landbake import sea.tmx -o sea.tmx --update").status == 2);
}

}  // namespace baker::test
