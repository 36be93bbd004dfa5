// Where islands overlap, everything goes by the surface that is drawn.
#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

using landbake::Obstacle;

/// "low" is 3 m high, from x = 0 to 300. "high" covers it from x = 150 on. Each has these further members.
std::string lowAndHigh(const std::string& low, const std::string& high, const std::string& highSize = "Big") {
    return mapText(islandText("low", "Small", rectangle(0, 0, 300, 300), low) + "," +
                       islandText("high", highSize, rectangle(150, -100, 500, 400),
                                  R"("allow": ["overlap"])" + (high.empty() ? "" : ", " + high)),
                   R"({"routes": {"clearances": []}})");
}

Obstacle obstacleOn(const Sea& sea, std::size_t island, Vec2 point) {
    const landbake::BuildGrid grid = *sea->terrain(sea->islands()[island])->buildGrid();
    return grid.facts(*grid.cellAt(point)).obstacle;
}

std::vector<Vec3> scatteredOn(const Sea& sea, std::size_t island) {
    const landbake::Terrain terrain = *sea->terrain(sea->islands()[island]);
    std::vector<Vec3> places;
    places.reserve(terrain.scatterCount());
    for (std::size_t i = 0; i < terrain.scatterCount(); ++i) places.push_back(terrain.scattered(i).position);
    REQUIRE(places.size() > 50);
    return places;
}

const std::string woodsAndGrid = R"("terrain": {"scatter": [{"type": "Tree"}]}, "buildGrid": true)";

}  // namespace

TEST_CASE("an island buries the ground, cells and scatter of another, with or without terrain of its own") {
    for (const char* high : {"", R"("terrain": "mountains")"}) {
        CAPTURE(high);
        const Sea sea(lowAndHigh(woodsAndGrid, high));
        CHECK(codesOf(sea.built()) == "");
        CHECK(sea->ground({270, 150})->island.id() == "high");
        CHECK(sea->ground({270, 150})->point.y >= 8);
        CHECK(sea->pick({270, 900, 150}, {270, 0, 150})->island.id() == "high");
        CHECK(sea->ground({155, 150})->island.id() == "low");
        // The cliff of "high" passes 3 m at x = 160.5.
        CHECK(obstacleOn(sea, 0, {159, 150}) == Obstacle::None);
        CHECK(obstacleOn(sea, 0, {161, 150}) == Obstacle::OffIsland);
        CHECK(obstacleOn(sea, 0, {270, 150}) == Obstacle::OffIsland);
        for (const Vec3 tree : scatteredOn(sea, 0)) CHECK(tree.x < 160.51);
    }
}

TEST_CASE("of two equally high, one with a build grid has the ground, and then the first") {
    const Sea second(lowAndHigh(R"("terrain": "flat")", woodsAndGrid, "Small"));
    const Sea first(lowAndHigh(woodsAndGrid, woodsAndGrid, "Small"));
    Dice dice(1);
    for (int i = 0; i < 100; ++i) {
        const Vec2 at{dice.between(165, 285), dice.between(15, 285)};
        CHECK(second->ground(at)->island.id() == "high");
        CHECK(second->pick({at.x + 9, 50, at.z}, {at.x, 0, at.z})->island.id() == "high");
        CHECK(obstacleOn(second, 1, at) == Obstacle::None);
        CHECK(first->ground(at)->island.id() == "low");
        CHECK(obstacleOn(first, 0, at) == Obstacle::None);
        CHECK(obstacleOn(first, 1, at) == Obstacle::OffIsland);
    }
}

TEST_CASE("a ridge that passes between a cell's corners and its middle blocks it") {
    const Sea sea(
        mapText(squareIsland(R"("buildGrid": {"cellSize": 20}, "allow": ["overlap"])") + "," +
                islandText("wall", "Reef", rectangle(103, 50, 107, 150), R"("profile": {"topHeight": 12})")));
    CHECK(obstacleOn(sea, 0, {110, 110}) == Obstacle::OffIsland);
    CHECK(obstacleOn(sea, 0, {130, 110}) == Obstacle::None);
}

TEST_CASE("an anchor and a formation stand on the island that covers them, which makes room for them") {
    const Sea sea(lowAndHigh(
        R"("anchors": [{"edge": 1, "type": "Lighthouse"}, {"at": [250, 60], "on": "ground", "type": "Watchtower"}],
           "terrain": {"formations": [{"kind": "stack", "at": [250, 240]}]})",
        R"("terrain": {"preset": "hills", "scatter": [{"type": "Tree", "density": 600}]}, "buildGrid": true)"));
    CHECK(codesOf(sea.built()) == "");
    const std::vector<Vec3> trees = scatteredOn(sea, 1);
    for (const landbake::Anchor anchor : sea->islands()[0].anchors()) {
        const Vec2 place = planOf(anchor.position());
        CHECK(anchor.position().y > 8);
        for (const Vec2 way : {Vec2{}, {4, 0}, {0, -4}})
            CHECK(std::abs(sea->ground(place + way)->point.y - anchor.position().y) < 0.01);
        CHECK(obstacleOn(sea, 1, place) == Obstacle::Anchor);
        CHECK(std::ranges::none_of(trees, [&](Vec3 tree) { return length(planOf(tree) - place) < 5; }));
    }
    const landbake::Formation stack = sea->terrains()[0].formations()[0];
    CHECK(std::abs(stack.position().y - sea->ground({250, 240})->point.y) < 0.01);
    CHECK(obstacleOn(sea, 1, {250, 240}) == Obstacle::Formation);
}

TEST_CASE("the cache sees an edit of the island that covers another, and of a free anchor") {
    const Sandbox box;
    const auto check = [&](const std::string& anchor, const std::string& high) {
        box.write("map.json",
                  lowAndHigh(woodsAndGrid + R"(, "anchors": [{"type": "Dock", )" + anchor + "}]", high));
        REQUIRE(box.run("landbake bake map.json -o warm --cache cache && landbake bake map.json -o cold")
                    .status == 0);
        CHECK(box.contents("warm") == box.contents("cold"));
    };
    const std::string higher = R"("profile": {"topHeight": 20})";
    check(R"("at": [250, 60], "on": "ground")", "");
    check(R"("at": [250, 60], "on": "ground")", higher);
    check(R"("at": [240, 60], "on": "ground")", higher);
    check(R"("at": [240, 60], "on": "ground", "heading": 10)", higher);
    check(R"("at": [240, 60], "on": "water", "heading": 10)", higher);
}

}  // namespace baker::test
