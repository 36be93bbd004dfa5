#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <numbers>

#include "geometry/rings.hpp"
#include "source/edit/layout.hpp"
#include "source/edit/rewrite.hpp"
#include "support/dice.hpp"
#include "support/imports.hpp"

namespace baker::test {
namespace {

std::string layerOf(const std::string& objects, const std::string& more = "") {
    return R"({"type": "objectgroup", )" + more + R"("objects": [)" + objects + "]}";
}

std::string tiledMap(const std::string& layers, const std::string& more = "") {
    return R"({"type": "map", )" + more + R"("layers": [)" + layers + "]}";
}

std::string tiledPolygon(const std::vector<Vec2>& points) {
    std::vector<std::string> texts;
    texts.reserve(points.size());
    for (const Vec2 point : points) texts.push_back(fmt::format(R"({{"x": {}, "y": {}}})", point.x, point.z));
    return fmt::format(R"({{"x": 0, "y": 0, "polygon": [{}]}})", fmt::join(texts, ","));
}

Imported ofObjects(const std::string& objects, double simplify = 0) {
    return imported(tiledMap(layerOf(objects)), 1, simplify);
}

std::string outlineOf(const Imported& made) {
    std::vector<Vec2> points;
    for (const Point vertex : made.map.islands.at(0).outline()) points.push_back(toMetres(vertex));
    return textOf(points);
}

/// A circle with teeth a metre high.
std::vector<Vec2> cog(int vertices, double radius) {
    std::vector<Vec2> points;
    for (int i = 0; i < vertices; ++i) {
        const double angle = 2 * std::numbers::pi * i / vertices;
        points.push_back(Vec2{std::cos(angle), std::sin(angle)} * (radius + i % 2));
    }
    return points;
}

}  // namespace

TEST_CASE("a Tiled object turns clockwise about its position, within its layers' offsets, with y turned up") {
    const std::string object = R"({"x": 100, "y": 50, "width": 80, "height": 40, "rotation": 90})";
    const std::string group = R"({"type": "group", "offsetx": 1000, "layers": [)" +
                              layerOf(object, R"("offsetx": 20, "offsety": 10, )") + "]}";
    CHECK(outlineOf(imported(tiledMap(group), 2)) == "[[560, -30], [560, -70], [540, -70], [540, -30]]");
    CHECK(outlineOf(ofObjects(tiledPolygon({{0, 0}, {90, 10}, {20, 70}}))) ==
          "[[0, 0], [90, -10], [20, -70]]");
}

TEST_CASE("an isometric map is laid out as the editor shows it") {
    const std::string map =
        tiledMap(layerOf(R"({"x": 0, "y": 0, "width": 32, "height": 32})"),
                 R"("orientation": "isometric", "tilewidth": 64, "tileheight": 32, "height": 10, )");
    CHECK(outlineOf(imported(map)) == "[[320, 0], [352, -16], [320, -32], [288, -16]]");
}

TEST_CASE("an ellipse fills its box") {
    const Ring outline = ofObjects(R"({"x": 10, "y": 20, "width": 200, "height": 100, "ellipse": true})")
                             .map.islands.at(0)
                             .outline();
    CHECK(Box::of(outline).min == Vec2{10, -120});
    CHECK(Box::of(outline).max == Vec2{210, -20});
    CHECK(areaOf(outline) == doctest::Approx(std::numbers::pi * 100 * 50).epsilon(0.01));
}

TEST_CASE("the largest size that leaves a top is chosen") {
    // The coasts are 28, 19, 10 and 1 m wide.
    for (const auto& [width, size] : {std::pair{57, IslandSize::Big},
                                      {56, IslandSize::Medium},
                                      {38, IslandSize::Small},
                                      {20, IslandSize::Reef},
                                      {1, IslandSize::Reef}})
        CHECK(ofObjects(fmt::format(R"({{"x": 0, "y": 0, "width": {}, "height": 300}})", width))
                  .map.islands.at(0)
                  .size == size);
}

TEST_CASE("points become anchors of the island that they are on or near, and a Dock gets its beach") {
    const Imported made = ofObjects(R"(
        {"x": 610, "y": 100, "point": true, "class": "dock", "name": "Old pier"},
        {"x": 0, "y": 0, "width": 200, "height": 200, "name": "west", "type": "Medium"},
        {"x": 400, "y": 0, "width": 200, "height": 200, "name": "east", "properties": [{"name": "cityId", "type": "string", "value": "port"}]},
        {"x": 100, "y": 190, "point": true, "name": "Lighthouse"},
        {"x": 100, "y": 5, "point": true})");
    CHECK(made.diagnostics.empty());
    CHECK(made.said ==
          "assumed that this point is a CityHouse of west: its class is none of Dock, CityHouse, Lighthouse, "
          "Watchtower\n");
    const MapIsland& west = made.map.islands.at(0);
    CHECK(west.size == IslandSize::Medium);
    CHECK(west.anchors.at(0).type == "Lighthouse");
    CHECK(west.anchors[0].edge == 2);
    const MapIsland& east = made.map.islands.at(1);
    CHECK(east.anchors.at(0).properties == R"({"name":"Old pier"})");
    CHECK(pointAt(east.outline(), {east.anchors[0].edge, east.anchors[0].t}) == Vec2{600, -100});
    CHECK(east.harborEdge == east.anchors[0].edge);
    CHECK(made.counts.harbors == 1);
}

TEST_CASE("a Dock at a vertex gets enough beach to stand on, and a point far out is no anchor") {
    const Imported made = ofObjects(R"({"x": 0, "y": 0, "width": 600, "height": 400, "ellipse": true},
        {"x": 300, "y": 400, "point": true, "type": "Dock"}, {"x": 12000, "y": 200, "point": true})");
    CHECK(made.diagnostics.empty());
    CHECK(made.map.islands.at(0).harborWidth == 2);
    CHECK(made.said == "skipped this point: it is 11400 m from the nearest island\n");
}

TEST_CASE("a Dock on a long edge gets only the shore near it") {
    const MapIsland island = ofObjects(R"({"x": 0, "y": 0, "width": 1000, "height": 600},
        {"x": 200, "y": 598, "point": true, "type": "Dock", "properties": [{"name": "city", "value": "port"}]})")
                                 .map.islands.at(0);
    CHECK(island.cityId == "port");
    CHECK(island.harborWidth == 1);
    CHECK(toMetres(island.outline()[island.harborEdge]) == Vec2{240, -600});
    CHECK(lengthOf(island.outline(), island.harborEdge) == 80);
}

TEST_CASE("a point beyond the coast stays where it is, but for a Dock inland") {
    const Imported made = ofObjects(R"({"x": 0, "y": 0, "width": 400, "height": 400},
        {"x": 200, "y": 200, "point": true, "type": "Lighthouse"}, {"x": 500, "y": 200, "point": true, "type": "Lighthouse"},
        {"x": 90, "y": 110, "width": 20, "height": 20, "type": "Watchtower", "properties": [{"name": "heading", "value": 90}]},
        {"x": 200, "y": 300, "point": true, "type": "Dock"})");
    CHECK(made.diagnostics.empty());
    const std::vector<MapAnchor>& anchors = made.map.islands.at(0).anchors;
    REQUIRE(anchors.size() == 4);
    CHECK((anchors[0].footing == Footing::Ground && toMetres(anchors[0].at) == Vec2{200, -200}));
    CHECK(anchors[1].footing == Footing::Water);
    CHECK((toMetres(anchors[2].at) == Vec2{100, -120} && anchors[2].forward->x == doctest::Approx(1)));
    CHECK(anchors[3].footing == Footing::Shore);
    CHECK(made.said == "moved this Dock 100 m to the shore of island-1, where ships can reach it\n");
}

TEST_CASE("a capsule has round ends, and an oblique map is sheared") {
    const Imported capsule = ofObjects(R"({"x": 0, "y": 0, "width": 300, "height": 100, "capsule": true})");
    CHECK(areaOf(capsule.map.islands.at(0).outline()) ==
          doctest::Approx(200 * 100 + std::numbers::pi * 50 * 50).epsilon(0.003));
    CHECK(outlineOf(imported(tiledMap(
              layerOf(R"({"x": 0, "y": 0, "width": 64, "height": 32})"),
              R"("orientation": "oblique", "tilewidth": 32, "tileheight": 16, "skewx": 8, "skewy": 4, )"))) ==
          "[[0, 0], [64, -8], [80, -40], [16, -32]]");
}

TEST_CASE("a property that names a field sets it, unless the map would refuse it") {
    const Imported made = ofObjects(R"({"x": 0, "y": 0, "width": 400, "height": 400, "properties": [
        {"name": "Terrain", "value": "hills"}, {"name": "buildGrid", "value": true}, {"name": "rum", "value": 3},
        {"name": "turrets", "value": "{\"count\": 1}"}, {"name": "allow", "value": "overlap, no-top"},
        {"name": "largestShip", "value": "galleon"}]})");
    const MapIsland& island = made.map.islands.at(0);
    CHECK(has(made.text, R"("terrain": "hills")"));
    CHECK(has(made.text, R"("buildGrid": true)"));
    CHECK(island.turrets.count == 1);
    CHECK(island.mayOverlap);
    CHECK(island.properties == R"({"largestShip":"galleon","rum":3})");
    CHECK(made.said.starts_with("kept \"largestShip\" as a plain property: "));
}

TEST_CASE("an object whose class is a kind of feature becomes that feature") {
    const Imported made = imported(tiledMap(layerOf(R"({"x": 0, "y": 0, "width": 100, "height": 100},
        {"id": 2, "x": 600, "y": 0, "width": 100, "height": 100, "type": "Hazard", "properties": [{"name": "damage", "value": 2}]},
        {"id": 3, "x": 300, "y": 200, "point": true, "type": "spawn", "name": "home", "properties": [{"name": "start", "value": true}]},
        {"id": 4, "x": 300, "y": 400, "width": 40, "height": 40, "ellipse": true, "type": "portal",
         "properties": [{"name": "to", "type": "object", "value": 3}, {"name": "colour", "value": "red"}]},
        {"id": 5, "x": 0, "y": 600, "type": "mover", "polyline": [{"x": 0, "y": 0}, {"x": 100, "y": 0}]},
        {"id": 6, "x": 0, "y": 800, "type": "mover", "point": true, "properties": [{"name": "path", "type": "object", "value": 7}]},
        {"id": 7, "x": 50, "y": 800, "polyline": [{"x": 0, "y": 0}, {"x": 0, "y": 50}]},
        {"id": 8, "x": 900, "y": 0, "type": "switch", "point": true})")),
                                   2);
    CHECK(made.map.islands.size() == 1);
    const Json features = documentOf(made.text).value()["features"];
    for (
        const char* members :
        {R"({"id": "hazard-2", "kind": "hazard", "polygon": [[300, 0], [350, 0], [350, -50], [300, -50]], "damage": 2})",
         R"({"id": "home", "kind": "spawn", "at": [150, -100], "start": true})",
         R"({"id": "portal-4", "kind": "portal", "at": [160, -210], "radius": 10, "properties": {"colour": "red"}, "to": "home"})",
         R"({"id": "mover-5", "kind": "mover", "at": [0, -300], "path": [[50, -300]]})",
         R"({"id": "mover-6", "kind": "mover", "at": [0, -400], "path": [[25, -400], [25, -425]]})"})
        CHECK_MESSAGE(std::count(features.begin(), features.end(), Json::parse(members)) == 1, made.text);
    CHECK(formatted(made.text) == made.text);
    CHECK(made.remarks.size() == 1);
    CHECK(made.said.starts_with("skipped the switch switch-8: "));
}

TEST_CASE("a portal follows its spawn's new id, and an object takes its layer's class") {
    const Imported made = imported(tiledMap(
        layerOf(
            R"({"x": 0, "y": 0, "width": 100, "height": 100, "properties": [{"name": "harborWidth", "value": 0}]},
            {"id": 2, "x": 300, "y": 0, "point": true, "type": "spawn", "name": "in?"},
            {"id": 3, "x": 400, "y": 0, "point": true, "type": "spawn", "name": "in?"},
            {"x": 500, "y": 0, "point": true, "type": "portal", "properties": [{"name": "to", "type": "object", "value": 3}]},
            {"id": 5, "x": 600, "y": 0, "point": true, "type": "portal", "properties": [{"name": "to", "value": "in?"}, {"name": "class", "value": "rare"}]})") +
            "," +
            layerOf(R"({"id": 9, "x": 0, "y": 500, "width": 9, "height": 9})",
                    R"("class": "hazard", "properties": [{"name": "damage", "value": 3}], )"),
        R"("properties": [{"name": "music", "value": "reel"}], )"));
    REQUIRE(made.map.features.size() == 5);
    CHECK(made.map.islands.at(0).harborWidth == 0);
    CHECK((made.map.features[2].to == "in_-2" && made.map.features[3].to == "in_"));
    CHECK(made.map.features[4].rules.damage == 3);
    CHECK(has(made.said, "skipped the properties of the map: a map has no place for music"));
}

TEST_CASE_FIXTURE(Sandbox, "TMX gives the map that JSON does, with its templates and tilesets") {
    write("sea.tmx", R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16">
 <tileset firstgid="11" source="art/things.tsx"/>
 <group offsetx="10"><objectgroup name="land">
  <object id="1" template="art/isle.tx" name="west" x="0" y="0">
   <properties><property name="rum" type="int" value="5"/></properties>
  </object>
  <object id="2" template="art/coin.tj" x="300" y="20"/>
  <object id="3" x="0" y="500" visible="0"><ellipse/></object>
 </objectgroup></group>
</map>)");
    write("art/isle.tx", R"(<template><object name="isle" type="Small"><properties>
        <property name="rum" type="int" value="1"/><property name="note">two
lines</property></properties><polygon points="0,0 200,0 0,100.5"/></object></template>)");
    write(
        "art/coin.tj",
        R"({"tileset": {"firstgid": 1, "source": "things.tsx"}, "object": {"gid": 3, "width": 16, "height": 16}})");
    write("art/things.tsx", R"(<tileset name="things"><tile id="2" type="pickup"><properties>
        <property name="value" type="int" value="7"/></properties></tile></tileset>)");
    write("sea.tmj", tiledMap(layerOf(R"({"x": 10, "y": 0, "name": "west", "type": "Small",
        "polygon": [{"x": 0, "y": 0}, {"x": 200, "y": 0}, {"x": 0, "y": 100.5}],
        "properties": [{"name": "rum", "value": 5}, {"name": "note", "value": "two\nlines"}]},
        {"id": 2, "x": 310, "y": 20, "width": 16, "height": 16, "type": "pickup", "gid": 1, "properties": [{"name": "value", "value": 7}]})")));
    const auto fromXml = run("landbake import sea.tmx -o xml.json");
    CHECK(has(fromXml.err, "sea.tmx:9:4: skipped this object: it is hidden"));
    REQUIRE(run("landbake import sea.tmj -o json.json").status == 0);
    CHECK(read("xml.json") == read("json.json"));
    const Json pickup = documentOf(read("xml.json")).value()["features"][0];
    CHECK(pickup["polygon"] == Json::parse("[[310, -4], [326, -4], [326, -20], [310, -20]]"));
    CHECK(pickup["value"] == 7);

    CHECK(run("landbake import sea.tmx -o art/isle.tx --force").status == 2);
    write("art/isle.tx", "<template><object");
    CHECK(
        has(run("landbake import sea.tmx -o new.json").err, "sea.tmx:5:4: error[syntax]: in art/isle.tx, "));
    CHECK(has(run("rm art/isle.tx; landbake import sea.tmx -o new.json").err,
              "cannot read the template art/isle.tx"));
}

TEST_CASE("what is no land in a Tiled map is reported") {
    const std::string square = R"({"x": 0, "y": 0, "width": 90, "height": 90})";
    const Imported made = imported(tiledMap(
        layerOf(
            square +
            R"(, {"x": 0, "y": 0, "polyline": []}, {"gid": 1}, {"text": {}}, {"x": 1, "y": 1}, {"visible": false})") +
        "," + layerOf(square, R"("visible": false, )") + R"(, {"type": "tilelayer", "name": "Sea"})"));
    CHECK(made.map.islands.size() == 1);
    CHECK(made.remarks.size() == 7);
    CHECK(has(made.said, "skipped the layer \"Sea\""));
    CHECK(has(ofObjects(R"({"x": "1", "y": 0})").said,
              "/layers/0/objects/0/x is \"1\", but it must be a number"));
    CHECK(has(ofObjects(R"({"x": 1e308, "y": 0, "width": 1e308, "height": 1})").said, "too far out"));
}

TEST_CASE("rings that cross or touch themselves are repaired, and keep their land") {
    const auto landOf = [](const std::vector<Vec2>& ring, std::size_t islands) {
        const Imported made = ofObjects(tiledPolygon(ring));
        CHECK(made.said.starts_with("repaired this shape: its shore crossed or touched itself at ["));
        CHECK(made.diagnostics.empty());
        CHECK(made.map.islands.size() == islands);
        double area = 0;
        for (const MapIsland& island : made.map.islands) {
            for (const Ring& each : island.rings)
                area += &each == island.rings.data() ? areaOf(each) : -areaOf(each);
        }
        return doctest::Approx(area).epsilon(0.002);
    };
    CHECK(landOf({{0, 0}, {200, 200}, {200, 0}, {0, 200}}, 2) == 20000);
    CHECK(landOf({{0, 0}, {100, 0}, {150, 0}, {100, 0}, {100, 100}, {0, 100}}, 1) == 10000);
    CHECK(landOf({{0, 0}, {100, 0}, {60, 100}, {140, 100}, {100, 0}, {200, 0}, {200, 200}, {0, 200}}, 1) ==
          36000);
}

TEST_CASE("any scribble imports as a map that validates, simplified or not") {
    Dice dice(1);
    for (int scribble = 0; scribble < 60; ++scribble) {
        // On a coarse grid, edges overlap and pass through vertices.
        std::vector<Vec2> points(24);
        for (Vec2& point : points)
            point = Vec2{std::floor(dice.between(0, 7)), std::floor(dice.between(0, 7))} * 30;
        const Imported made = ofObjects(tiledPolygon(points), scribble % 3 * 20);
        CHECK_MESSAGE(made.text != "", made.said);
    }
}

TEST_CASE("simplifying keeps to its tolerance, and does not cut across a neighbour") {
    const std::vector<Vec2> drawn = cog(400, 300);
    const Ring outline = ofObjects(tiledPolygon(drawn), 3).map.islands.at(0).outline();
    CHECK(outline.size() < 60);
    for (const Vec2 point : drawn) {
        const Vec2 vertex{point.x, -point.z};
        CHECK(length(pointAt(outline, nearestOn(outline, toGrid(vertex))) - vertex) <= 3.001);
    }
    const std::string bay = tiledPolygon({{0, 0}, {100, 30}, {200, 0}, {200, 200}, {0, 200}});
    CHECK(ofObjects(bay, 40).counts.vertices == 4);
    const Imported both = ofObjects(bay + R"(, {"x": 96, "y": 8, "width": 8, "height": 8})", 40);
    CHECK(both.diagnostics.empty());
    CHECK(both.map.islands.at(0).outline().size() == 5);
}

TEST_CASE("too many vertices are refused, with a tolerance that fits") {
    const std::string object = tiledPolygon(cog(12000, 3000));
    const Imported refused = ofObjects(object);
    REQUIRE(has(refused.said, "has 12,000 vertices, but the limit is 10,000; it fits with --simplify "));
    CHECK(ofObjects(object, 2 * std::stod(refused.said.substr(refused.said.rfind(' ')))).text != "");
}

}  // namespace baker::test
