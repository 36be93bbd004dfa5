// Where cliffs, beaches, shelves and piers come, and how many triangles they take.
#include <set>

#include "geometry/buckets.hpp"
#include "natural/natural_maps.hpp"

namespace baker::test {
namespace {

/// The highest ground within `reach` metres inland of a point of the shore.
double cliffHeightAt(const landbake::World& world, Vec2 shore, Vec2 inland, int reach = 28) {
    double highest = 0;
    for (int metres = 1; metres < reach; ++metres)
        highest = std::max(highest, world.ground(shore + unit(inland) * metres)->point.y);
    return highest;
}

/// Metres from the shore for which the ground is sand.
int sandWidthAt(const landbake::World& world, Vec2 shore, Vec2 inland) {
    int metres = 0;
    while (world.ground(shore + unit(inland) * (metres + 0.5))->material == "LandSand") ++metres;
    return metres;
}

std::size_t allTrianglesOf(const Build& built) { return countsOf(built).triangles; }

std::string seeded(int seed) { return fmt::format(R"({{"seed": {}}})", seed); }

}  // namespace

TEST_CASE("cliffs are high on headlands, and a sheltered bay has a beach and a shelf") {
    double onHeadlands = 0;
    double inBay = 0;
    for (int seed = 0; seed < 4; ++seed) {
        const Build built = builtSoundly(withCoast(mapText(bayIsland()), seeded(seed)));
        const landbake::World& world = built.world();
        onHeadlands +=
            cliffHeightAt(world, {-300, -200}, {1, 1}, 45) + cliffHeightAt(world, {260, 330}, {-1, -3}, 45);
        inBay += 2 * cliffHeightAt(world, {0, 60}, {0, -1});
        CHECK(sandWidthAt(world, {0, 60}, {0, -1}) > 10);
        CHECK(*world.depth({0, 63}) < 0.5);
        CHECK(*world.depth({0, 90}) < 4);
        CHECK(*world.depth({-325, -225}) > 8);
        CHECK(*world.depth({0, -600}) == 24);
    }
    CHECK(onHeadlands > 4 * inBay);
}

TEST_CASE("a straight cliff varies in height, steepness and how far it stands back") {
    const Build built = builtSoundly(withCoast(mapText(bayIsland()), R"({"beachShare": 0})"));
    std::set<long> heights;
    std::set<long> setbacks;
    std::set<long> slopes;
    for (int x = -280; x < 280; x += 5) {
        heights.insert(std::lround(cliffHeightAt(built.world(), {1.0 * x, -200}, {0, 1})));
        int setback = 1;
        while (built.world().ground({1.0 * x, -200.0 + setback})->point.y < 3 && setback < 40) ++setback;
        setbacks.insert(setback);
        slopes.insert(std::lround(10 * built.world().ground({1.0 * x, -200.0 + setback})->normal.y));
    }
    CHECK(heights.size() >= 10);
    CHECK(setbacks.size() >= 10);
    CHECK(slopes.size() >= 6);
}

TEST_CASE("a beach that the map asks for tapers into the rock") {
    const Build built = builtSoundly(withCoast(
        mapText(islandText("a", "Big", "[[0, 0], [200, 0], [350, 0], [550, 0], [550, 300], [0, 300]]",
                           R"("harborWidth": 0, "beaches": [{"from": [270, 0], "to": [280, 0]}])")),
        R"({"beachShare": 0})"));
    const auto widthAt = [&](double x) { return sandWidthAt(built.world(), {x, 0}, {0, 1}); };
    CHECK(widthAt(275) >= 14);
    for (const double outward : {-1, 1}) {
        const int atEnd = widthAt(275 + 88 * outward);
        CHECK(atEnd < widthAt(275 + 60 * outward));
        CHECK(built.world().ground({275 + 88 * outward, 0.5})->point.y < 0.6);
    }
}

TEST_CASE("a reef is bare rock, and a lagoon is shallow") {
    const Build built =
        builtSoundly(withCoast(mapText(squareIsland(R"("holes": [)" + rectangle(50, 50, 150, 150) + "]") +
                                       "," + islandText("r", "Reef", rectangle(500, 0, 560, 50)))));
    REQUIRE(built.meshes.islands[1].surface.size() == 1);
    CHECK(built.meshes.islands[1].surface[0].material == "LandRock");
    CHECK(peakOf(built.meshes.islands[1]) > 1);
    CHECK(Interval{1.5, 5}.has(*built.world().depth({100, 100})));
}

TEST_CASE("the ground rises from the rim into the relief with no terrace") {
    const Build built = builtSoundly(withCoast(
        mapText(bayIsland(R"("harborWidth": 0, "terrain": {"relief": {"amplitude": 90, "octaves": 1}})"))));
    const Build plain = builtSoundly(
        mapText(bayIsland(R"("harborWidth": 0, "terrain": {"relief": {"amplitude": 90, "octaves": 1}})")));
    int level = 0;
    int all = 0;
    for (int x = -250; x < 250; x += 7) {
        for (int z = -175; z < -150; z += 3, ++all)
            level += built.world().ground({1.0 * x, 1.0 * z})->normal.y > 0.9995;
    }
    CHECK(level < 0.03 * all);
    // Well inland, it is the relief of the plain island.
    CHECK(std::abs(built.world().ground({-150, -40})->point.y - plain.world().ground({-150, -40})->point.y) <
          0.6);
}

TEST_CASE("a harbour has a pier out to the water, and level ground for its houses") {
    const Build built = builtSoundly(withCoast(mapText(squareIsland(R"("cityId": "c", "anchors": [
        {"edge": 0, "t": 0.5, "type": "Dock"}, {"edge": 0, "t": 0.3, "type": "CityHouse"},
        {"edge": 2, "t": 0.5, "type": "Lighthouse"}])"))));
    for (const landbake::Anchor anchor : built.world().islands()[0].anchors()) {
        for (const Vec2 way : {Vec2{0, 0}, {4.5, 0}, {-4.5, 0}, {0, 4.5}, {3, -3}})
            CHECK(std::abs(built.world().ground(planOf(anchor.position()) + way)->point.y -
                           anchor.position().y) < 0.01);
    }
    const IslandMeshes& meshes = built.meshes.islands[0];
    std::vector<MapTriangle> pier;
    addTriangles(meshes.pier, meshes.origin, pier);
    CHECK(looseSidesOf(pier).empty());
    Box plan;
    double lowest = 0;
    for (const MapTriangle& corners : pier) {
        plan = plan.with(planOf(corners[0]));
        lowest = std::min(lowest, corners[0].y);
    }
    CHECK(std::abs(plan.centre().x - 100) < 0.2);
    CHECK(std::abs(plan.max.z - 18) < 0.1);
    CHECK(std::abs(plan.min.z + 9) < 0.5);
    CHECK(lowest < -*built.world().depth({100, -9}));
}

TEST_CASE("a pier leaves half of a channel free, and stands on the floor of the map's sea") {
    const Build built = builtSoundly(withCoast(mapText(
        squareIsland(R"("anchors": [{"edge": 0, "t": 0.5, "type": "Dock"}])") + "," +
        islandText("b", "Small", rectangle(50, -60, 150, -8), R"("coast": {"seabed": {"depth": 60}})"))));
    const IslandMeshes& meshes = built.meshes.islands[0];
    std::vector<MapTriangle> pier;
    addTriangles(meshes.pier, meshes.origin, pier);
    CHECK(Interval{-4.5, -2}.has(
        std::ranges::min(pier, {}, [](const MapTriangle& corners) { return corners[0].z; })[0].z));
    CHECK(std::ranges::min(pier, {}, [](const MapTriangle& corners) { return corners[0].y; })[0].y == -60);
}

TEST_CASE("a Dock keeps the height that relief, or another island, gives it on a plain coast") {
    for (const std::string& islands :
         {squareIsland(
              R"("terrain": "hills", "anchors": [{"at": [100, 100], "on": "ground", "type": "Dock"}])"),
          squareIsland(R"("allow": ["overlap"], "anchors": [{"edge": 0, "t": 0.5, "type": "Dock"}])") + "," +
              islandText("b", "Big", rectangle(60, -30, 280, 140), R"("harborWidth": 0)")}) {
        const auto heightIn = [](const Build& built) {
            return built.world().islands()[0].anchors()[0].position().y;
        };
        const double plain = heightIn(builtSoundly(mapText(islands)));
        CHECK(plain > 5);
        CHECK(heightIn(builtSoundly(withCoast(mapText(islands)))) == plain);
    }
}

TEST_CASE("a lagoon stays shallow round an island in it") {
    const Build built =
        builtSoundly(withCoast(mapText(islandText("a", "Medium", rectangle(0, 0, 500, 500),
                                                  R"("holes": [)" + rectangle(50, 50, 450, 450) + "]") +
                                       "," + islandText("b", "Medium", rectangle(220, 220, 280, 280)))));
    for (int x = 60; x < 220; x += 10) CHECK(*built.world().depth({1.0 * x, 250}) < 5);
}

TEST_CASE("the seabed round plain islands counts toward the limit on coast") {
    std::string islands = squareIsland(R"("coast": "natural")");
    for (int i = 0; i < 90; ++i) {
        const Vec2 corner = Vec2{1.0 + i % 8, 1 + std::floor(i / 8.0)} * 31'000;
        islands += "," + islandText(fmt::format("p{}", i), "Big",
                                    rectangle(corner.x, corner.z, corner.x + 30'000, corner.z + 30'000));
    }
    CHECK(codesOf(buildText("map.json", mapText(islands), {.depth = Depth::Read})) == "limit");
}

TEST_CASE("triangles follow the length of the coast, over detail") {
    const auto trianglesFor = [](double side, double detail) {
        return static_cast<double>(allTrianglesOf(
            builtSoundly(withCoast(mapText(islandText("a", "Big", rectangle(0, 0, side, side))),
                                   fmt::format(R"({{"detail": {}}})", detail)))));
    };
    for (const auto& [side, detail] : {std::pair(500, 4), {500, 1}, {500, 16}, {5000, 4}, {30'000, 50}}) {
        const double forEachStep = trianglesFor(side, detail) / (4.0 * side / detail);
        CHECK(forEachStep > 15);
        CHECK(forEachStep < 55);
    }
}

TEST_CASE("the natural Aegean has at most a million triangles") {
    CHECK(allTrianglesOf(builtSoundly(withCoast(projectFile("samples/aegean.json")))) <= 1'000'000);
}

TEST_CASE("an edit to a neighbour leaves a natural surface alone") {
    const auto beside = [](double x) {
        return builtSoundly(
            withCoast(mapText(squareIsland() + "," + islandText("b", "Big", rectangle(x, 0, x + 90, 90)))));
    };
    CHECK((trianglesOf(beside(230).meshes.islands[0].surface) ==
           trianglesOf(beside(500).meshes.islands[0].surface)));
}

}  // namespace baker::test
