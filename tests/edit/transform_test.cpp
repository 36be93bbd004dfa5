#include "edit/edited_map.hpp"

namespace baker::test {
namespace {

const std::string turnAndMove =
    R"({"op": "transform", "things": ["/islands/0"], "turn": 90, "about": [0, 0], "move": [1000, 30]})";

Vec2 turnedAndMoved(Vec2 point) { return {point.z + 1000, 30 - point.x}; }

TEST_CASE("an island that is turned takes along all that belongs to it") {
    EditedMap map(R"({"islands": [)" +
                  squareIsland(R"("holes": [[[20,150],[40,150],[40,170]]], "coast": "natural",
        "harborFrom": [10, 0], "harborTo": [190, 0], "beaches": [{"from": [200, 50], "to": [200, 60]}],
        "anchors": [{"at": [50, 0], "type": "Dock"}, {"at": [100, 100], "on": "ground", "heading": 300, "type": "Watchtower"}],
        "properties": {"at": [1, 2], "heading": 5},
        "terrain": {"heightMap": "a.png", "zones": [{"at": [60, 70], "radius": 40}],
                    "formations": [{"kind": "arch", "at": [120, 60]}],
                    "scatter": [{"type": "Tree", "at": [50, 50], "radius": 30, "mask": "b.png"}]})") +
                  R"(],
        "features": [{"id": "lever", "kind": "switch", "at": [10, 20], "side": 10, "signal": "s"},
                     {"id": "home", "kind": "spawn", "at": [-50, 0]}]})");
    map.apply(turnAndMove);
    const std::vector<std::pair<std::string, std::string>> expected = {
        {"/holes/0/0", "[1150,10]"},
        {"/harborTo", "[1000,-160]"},
        {"/beaches/0/from", "[1050,-170]"},
        {"/anchors/0/at", "[1000,-20]"},
        {"/anchors/1/heading", "30"},
        {"/properties", R"({"at":[1,2],"heading":5})"},
        {"/terrain/heightMap", R"({"file":"a.png","heading":90})"},
        {"/terrain/zones/0/at", "[1070,-30]"},
        {"/terrain/formations/0/heading", "90"},
        {"/terrain/scatter/0/at", "[1050,-20]"},
        {"/terrain/scatter/0/mask", R"("b.png")"},
        {"/coast", R"({"style":"natural","windward":0})"},
        {"/ground", R"({"at":[1000,30],"heading":90})"}};
    for (const auto& [pointer, value] : expected) CHECK(map.at("/islands/0" + pointer) == value);
    CHECK(map.at("/features/0/at") == "[1020,20]");
    CHECK(map.at("/features/0/side") == "100");
    CHECK(map.at("/features/1") == R"({"at":[-50,0],"id":"home","kind":"spawn"})");
}

TEST_CASE("a volcano keeps its heights when it is moved, turned, copied or renamed") {
    const EditedMap first = EditedMap::ofIslands(
        islandText("a", "Small", "[[0,0],[210,10],[190,200],[-10,180]]", R"("terrain": "volcano")"));
    // Its lattice is on the relief's samples, since the mesh between those is fitted afresh.
    const Box top{{30, 30}, {174, 150}};
    EditedMap map = first;
    map.apply(turnAndMove);
    CHECK(groundChange(first, map, top, turnedAndMoved) < 0.5);

    map = first;
    CHECK(map.apply(R"({"op": "copy", "things": ["/islands/0"], "move": [500, 0]})").made.at(0) ==
          "/islands/1");
    CHECK(groundChange(first, map, top, [](Vec2 point) { return point + Vec2{500, 0}; }) < 0.3);

    map = first;
    map.apply(R"({"op": "set", "pointer": "/islands/0/id", "value": "etna"})");
    CHECK(groundChange(first, map, top) == 0);
    map.apply(R"({"op": "set", "pointer": "/islands/0/id", "value": "a"})");
    CHECK(map.document == first.document);
}

TEST_CASE("scaling changes lengths in the plan, and no height") {
    EditedMap map =
        EditedMap::ofIslands(squareIsland(R"("anchors": [{"edge": 0, "type": "Dock"}], "terrain": {
        "zones": [{"at": [100, 100], "radius": 40, "crater": 5, "height": 20}],
        "formations": [{"kind": "arch", "at": [120, 60], "resolution": 1.5}]})"));
    map.apply(R"({"op": "transform", "things": ["/islands/0"], "scale": 0.5})");
    CHECK(map.at("/islands/0/polygon") == "[[50,50],[150,50],[150,150],[50,150]]");
    CHECK(map.at("/islands/0/terrain/zones/0") == R"({"at":[100,100],"crater":2.5,"height":20,"radius":20})");
    CHECK(map.at("/islands/0/terrain/formations/0") ==
          R"({"at":[110,80],"depth":7,"kind":"arch","resolution":0.87,"width":20})");
    CHECK(map.at("/islands/0/ground") == R"({"at":[50,50],"scale":0.5})");
    CHECK(map.read().report().empty());
}

TEST_CASE("a move and its reverse leave nothing behind, and a plain island needs no frame") {
    const EditedMap first(
        mapText(islandText("a", "Big", "[[0.001,0],[200.123,0],[0,200]]"), R"({"coast": "arctic"})"));
    EditedMap map = first;
    map.apply(R"({"op": "transform", "things": ["/islands/0"], "move": [0.1, 1234.5678]})");
    CHECK(map.at("/islands/0/polygon/1") == "[200.223,1234.57]");
    map.apply(R"({"op": "transform", "things": ["/islands/0"], "move": [-0.1, -1234.5678]})");
    CHECK(map.document == first.document);

    map = EditedMap::ofIslands(squareIsland());
    map.apply(turnAndMove);
    CHECK(map.document["islands"][0].size() == 3);
}

TEST_CASE("an anchor or a beach that is moved alone slides along its shore") {
    EditedMap map = EditedMap::ofIslands(squareIsland(R"("beaches": [{"from": [20, 200], "to": [40, 200]}],
        "anchors": [{"edge": 0, "type": "Dock"}, {"at": [50, 0], "type": "Lighthouse"}, {"at": [9, 9], "on": "ground", "type": "Watchtower"}])"));
    map.apply(R"({"op": "transform", "move": [110, 50],
        "things": ["/islands/0/anchors/0", "/islands/0/anchors/1", "/islands/0/anchors/2", "/islands/0/beaches/0"]})");
    CHECK(map.at("/islands/0/anchors/0") == R"({"edge":1,"t":0.25,"type":"Dock"})");
    CHECK(map.at("/islands/0/anchors/1/at") == "[200,50]");
    CHECK(map.at("/islands/0/anchors/2/at") == "[119,59]");
    CHECK(map.at("/islands/0/beaches/0") == R"({"from":[130,200],"to":[150,200]})");
}

TEST_CASE("a part is moved once, though its island is selected too") {
    EditedMap map =
        EditedMap::ofIslands(squareIsland(R"("terrain": {"zones": [{"at": [9, 9], "radius": 40}]})"));
    map.apply(
        R"({"op": "transform", "things": ["/islands/0/terrain/zones/0", "/islands/0", "/islands/0"], "move": [1, 0]})");
    CHECK(map.at("/islands/0/terrain/zones/0/at") == "[10,9]");
}

TEST_CASE("copies have names of their own, and are linked to each other") {
    EditedMap map(R"({"islands": [)" + squareIsland(R"("cityId": "port")") + R"(], "features": [
        {"id": "spawn_1", "kind": "spawn", "at": [-50, 0], "start": true},
        {"id": "door", "kind": "portal", "at": [-90, 0], "to": "Spawn_1", "signal": "open"},
        {"id": "lever", "kind": "switch", "at": [5, 5], "signal": "open"}]})");
    const EditOutcome outcome = map.apply(
        R"({"op": "copy", "things": ["/islands/0", "/features/0", "/features/1"], "move": [0, 900]})");
    CHECK(outcome.made ==
          std::vector<std::string>{"/islands/1", "/features/3", "/features/4", "/features/5"});
    CHECK(map.at("/islands/1/id") == R"("a_2")");
    CHECK(map.at("/islands/1/cityId") == R"("port_2")");
    CHECK(map.at("/features/3") == R"({"at":[-50,900],"id":"spawn_2","kind":"spawn"})");
    CHECK(map.at("/features/4/to") == R"("spawn_2")");
    CHECK(map.at("/features/4/signal") == R"("open_2")");
    CHECK(map.at("/features/5/signal") == R"("open_2")");
    CHECK(map.at("/features/2/signal") == R"("open")");
}

}  // namespace
}  // namespace baker::test
