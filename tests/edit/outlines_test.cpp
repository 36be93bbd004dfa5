#include "edit/edited_map.hpp"
#include "geometry/overlay.hpp"

namespace baker::test {
namespace {

const std::string port = R"("cityId": "port", "harborEdge": 1, "anchors": [
    {"edge": 1, "t": 0.25, "type": "Dock"}, {"at": [0, 100], "type": "Lighthouse"}])";

/// 400 m by 200, with a harbour from [200, 0] to [400, 0] and a Dock at [250, 0].
std::string longIsland(const std::string& more = "") {
    return islandText("a", "Big", "[[0,0],[200,0],[400,0],[400,200],[0,200]]", port + more);
}

std::string cutAt(double x) {
    return fmt::format(
        R"({{"op": "cut", "things": ["/islands/0"], "line": [[{0}, -50], [{0}, 250]], "gap": 40}})", x);
}

std::string lagoonOf(const std::string& polygon) {
    return R"({"op": "lagoon", "island": "/islands/0", "polygon": )" + polygon + "}";
}

const std::string joinBoth = R"({"op": "join", "things": ["/islands/0", "/islands/1"]})";

TEST_CASE("each piece of a cut gets what stands on it") {
    EditedMap map = EditedMap::ofIslands(longIsland(R"(, "beaches": [{"from": [300, 200], "to": [100, 200]}],
        "terrain": {"zones": [{"at": [60, 100], "radius": 30, "height": 9}, {"at": [150, 100], "radius": 70, "height": 9}],
                    "formations": [{"kind": "stack", "at": [300, 100]}], "scatter": [{"type": "Rock", "density": 5}]})"));
    const EditOutcome outcome = map.apply(cutAt(150));
    CHECK(outcome.made == std::vector<std::string>{"/islands/1"});
    CHECK(outcome.remarks.empty());
    CHECK(map.at("/islands/0/polygon") == "[[200,0],[400,0],[400,200],[170,200],[170,0]]");
    CHECK(isWithinCentimetres(map.standing(), {250, 18}));
    CHECK(beachLengthOf(map.island(0)) == 200 + 230);
    CHECK(beachLengthOf(map.island(1)) == 130);
    CHECK(map.island(1).id == "a_2");
    CHECK(map.island(1).cityId.empty());
    CHECK(map.at("/islands/1/anchors") == R"([{"at":[0,100],"type":"Lighthouse"}])");
    CHECK(map.island(0).terrain->zones.size() == 1);
    CHECK(map.island(1).terrain->zones.size() == 2);
    CHECK(map.island(0).terrain->formations.size() == 1);
    CHECK(map.island(1).terrain->scatter.size() == 1);
    CHECK(map.problems() == "");
}

TEST_CASE("the city goes with its Dock, and the rest of a harbour that is cut stays a beach") {
    EditedMap map = EditedMap::ofIslands(longIsland());
    map.apply(R"({"op": "transform", "things": ["/islands/0/anchors/0"], "move": [110, 0]})");
    map.apply(cutAt(280));
    CHECK(map.island(1).cityId == "port");
    CHECK(isWithinCentimetres(map.standing(0, 1), {360, 18}));
    CHECK(map.island(0).harborWidth == 0);
    CHECK(beachLengthOf(map.island(0)) == 60);
}

TEST_CASE("a cut keeps the ground away from its channel") {
    for (const char* terrain : {"hills", "volcano"}) {
        const EditedMap first = EditedMap::ofIslands(
            islandText("a", "Small", rectangle(0, 0, 420, 200), fmt::format(R"("terrain": "{}")", terrain)));
        EditedMap map = first;
        map.apply(cutAt(230));
        CHECK(groundChange(first, map, {{20, 20}, {130, 180}}) < 0.5);
        CHECK(groundChange(first, map, {{330, 20}, {400, 180}}) < 0.5);
    }
}

TEST_CASE("a cut fixes a height map where it lay") {
    EditedMap map = EditedMap::ofIslands(longIsland(R"(, "terrain": {"heightMap": "a.png"})"));
    CHECK(map.apply(cutAt(150)).remarks.size() == 1);
    CHECK(map.at("/islands/1/terrain/heightMap") == R"({"at":[200,100],"file":"a.png","width":400})");
}

TEST_CASE("a channel with bends leaves two islands, as far apart as was asked") {
    EditedMap map = EditedMap::ofIslands(longIsland());
    map.apply(R"({"op": "cut", "things": ["/islands/0"], "gap": 20,
                  "line": [[90, -30], [131.3, 60.7], [131.3, 60.7], [70.1, 120.9], [71, 150], [110, 230]]})");
    REQUIRE(map.document["islands"].size() == 2);
    CHECK(map.island(0).rings.size() == 1);
    const Ring other = map.island(1).outline();
    const Ring outline = map.island(0).outline();
    for (const Point vertex : outline) CHECK(distanceTo(other, vertex) > 17);
}

TEST_CASE("nothing is lost to the water in silence") {
    const EditedMap map = EditedMap::ofIslands(longIsland());
    CHECK(has(map.refusalOf(cutAt(250)), "Dock of a would lose its shore"));
    CHECK(has(map.refusalOf(cutAt(900)), "crosses no land"));
    CHECK(has(map.refusalOf(lagoonOf(rectangle(-9, -9, 500, 500))), "nothing would be left"));
    CHECK(has(EditedMap(map).apply(lagoonOf(rectangle(-9, 70, 50, 140))).remarks.at(0),
              "Lighthouse at [0, 100] has lost its shore"));
}

TEST_CASE("an anchor at the corner of a cut has a remark, however little it moves") {
    const auto remarksOn = [](const char* harborEdge, double west) {
        const std::string members = fmt::format(
            R"("harborEdge": {}, "anchors": [{{"at": [100, 0], "type": "Lighthouse"}}])", harborEdge);
        return EditedMap::ofIslands(squareIsland(members))
            .apply(lagoonOf(rectangle(west, -9, 150, 50)))
            .remarks;
    };
    CHECK(remarksOn("0", 100.2).empty());
    CHECK(remarksOn("2", 99.94).size() == 1);
    // It is now on the side of the bay, or else still on its beach.
    EditedMap map =
        EditedMap::ofIslands(squareIsland(R"("anchors": [{"at": [100, 0], "type": "Lighthouse"}])"));
    const EditOutcome outcome = map.apply(lagoonOf("[[99.99, 0], [150, -9], [150, 50], [140, 50]]"));
    CHECK(mooringsOf(map.island())[0].isOnBeach == outcome.remarks.empty());
}

TEST_CASE("an anchor stays on its own side of a sliver that is roughened") {
    EditedMap map = EditedMap::ofIslands(islandText(
        "a", "Medium", "[[-58.35, -115.35], [-71.9, -100.55], [-84.22, -87.1]]",
        R"("anchors": [{"edge": 2, "t": 0.9592, "type": "Lighthouse"}], "harborEdge": 1, "harborWidth": 2)"));
    map.apply(R"({"op": "roughen", "things": ["/islands/0"], "seed": 44, "detail": 2.1280891852191988})");
    CHECK(mooringsOf(map.island())[0].isOnBeach);
}

TEST_CASE("a lagoon is a hole, or a bay where it crosses the shore") {
    EditedMap map = EditedMap::ofIslands(longIsland());
    Json expected = map.document;
    map.apply(lagoonOf(rectangle(100, 80, 160, 120)));
    expected["islands"][0]["holes"] = map.document["islands"][0]["holes"];
    CHECK(map.document == expected);
    CHECK(areaOf(map.island().rings) == 80'000 - 2400);

    map.apply(lagoonOf(rectangle(110, -10, 150, 90)));
    CHECK(map.at("/islands/0/holes") == "none");
    CHECK(areaOf(map.island().rings) == 80'000 - 2400 - 3200);
    CHECK(isWithinCentimetres(map.standing(), {250, 18}));
    CHECK(beachLengthOf(map.island()) == 200);
}

TEST_CASE("joined islands become the first, with the city and all else of the others") {
    EditedMap map = EditedMap::ofIslands(
        islandText("b", "Big", "[[300,150],[300,400],[500,400],[500,150]]",
                   R"("anchors": [{"edge": 1, "type": "Dock"}], "harborEdge": 1, "allow": ["extra-dock"])") +
        "," +
        longIsland(
            R"(, "largestShip": 20, "coast": "plain", "terrain": {"formations": [{"kind": "stack", "at": [99, 99]}]})"));
    const EditOutcome outcome = map.apply(joinBoth);
    REQUIRE(map.document["islands"].size() == 1);
    const MapIsland island = map.island();
    CHECK(island.id == "b");
    CHECK(island.cityId == "port");
    CHECK(island.largestShip == 20);
    CHECK(areaOf(island.rings) == 80'000 + 50'000 - 5000);
    CHECK(isWithinCentimetres(map.standing(0), {250, 18}));
    CHECK(isWithinCentimetres(map.standing(2), {400, 382}));
    CHECK(beachLengthOf(island) == 400);
    CHECK(island.terrain->formations.size() == 1);
    CHECK(outcome.remarks == std::vector<std::string>{"what was a now has the coast of b"});
    CHECK(map.problems() == "");
}

TEST_CASE("a join is refused for islands that lie apart, and for two cities") {
    CHECK(has(EditedMap::ofIslands(longIsland() + "," + islandText("b", "Big", rectangle(500, 0, 600, 99)))
                  .refusalOf(joinBoth),
              "do not all overlap"));
    CHECK(has(EditedMap::ofIslands(longIsland() + "," +
                                   islandText("b", "Big", rectangle(400, 0, 600, 99), R"("cityId": "c")"))
                  .refusalOf(joinBoth),
              "a and b each have a city"));
}

TEST_CASE("a roughened island keeps its harbour and anchors, and stays off its neighbour") {
    const EditedMap first =
        EditedMap::ofIslands(longIsland() + "," + islandText("b", "Big", rectangle(0, 215, 400, 400)));
    const auto roughened = [&](int seed) {
        EditedMap map = first;
        map.apply(
            fmt::format(R"({{"op": "roughen", "things": ["/islands/0"], "seed": {}, "amount": 0.8}})", seed));
        return map;
    };
    for (const int seed : {1, 2, 3}) {
        const EditedMap map = roughened(seed);
        const MapIsland island = map.island();
        CHECK(island.outline().size() > 30);
        CHECK(isWithinCentimetres(map.standing(), {250, 18}));
        CHECK(isWithinCentimetres(mooringsOf(island)[1].spot, {0, 100}));
        CHECK(island.outline()[island.harborEdge] == toGrid({200, 0}));
        CHECK(island.outline()[(island.harborEdge + island.harborWidth) % island.outline().size()] ==
              toGrid({400, 0}));
        CHECK(!has(map.problems(), "overlap"));
        CHECK(map.document == roughened(seed).document);
        CHECK(map.document != roughened(seed + 1).document);
    }
}

}  // namespace
}  // namespace baker::test
