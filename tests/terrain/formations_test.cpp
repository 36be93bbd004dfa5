#include <set>

#include "bake/terrain/marching_cubes.hpp"
#include "bake/terrain/noise.hpp"
#include "geometry/rings.hpp"
#include "support/sandbox.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

/// Whether each side is run once each way, and no triangle lacks area.
bool isClosedManifold(const std::vector<Triangle3>& triangles) {
    std::set<std::pair<Float3, Float3>> sides;
    for (const Triangle3& t : triangles) {
        for (std::size_t k = 0; k < 3; ++k) {
            if (!sides.emplace(t[k], after(t, k)).second || areaNormalOf(t) == Vec3{}) return false;
        }
    }
    return !sides.empty() && std::ranges::all_of(sides, [&](const auto& side) {
        return sides.contains({side.second, side.first});
    });
}

double volumeOf(const std::vector<Triangle3>& triangles) {
    double volume = 0;
    for (const Triangle3& t : triangles) volume += dot(toDoubles(t[0]), areaNormalOf(t)) / 6;
    return volume;
}

std::vector<Triangle3> marched(const CubeLattice& lattice, const std::function<double(Vec3)>& density) {
    const std::vector<Float3> corners = marchCubes(lattice, density);
    std::vector<Triangle3> triangles;
    for (std::size_t i = 0; i < corners.size(); i += 3)
        triangles.push_back({corners[i], corners[i + 1], corners[i + 2]});
    return triangles;
}

/// The heights at which an upright line meets a mesh, in order.
std::vector<double> crossingsAt(const std::vector<Triangle3>& triangles, Vec2 point) {
    std::vector<double> heights;
    for (const Triangle3& t : triangles) {
        const auto [a, b, c] = planOf(t);
        const std::array sides = {cross(a - point, b - point), cross(b - point, c - point),
                                  cross(c - point, a - point)};
        if (std::ranges::min(sides) > 0 || std::ranges::max(sides) < 0) heights.push_back(t[0][1]);
    }
    std::ranges::sort(heights);
    return heights;
}

/// The square island "a", with one formation in the sea.
std::string withSeaRock(const std::string& members, const std::string& settings = "{}",
                        const std::string& others = "") {
    return mapText(squareIsland(R"("terrain": {"formations": [{"on": "water", )" + members + "}]}") + others,
                   settings);
}

/// Where the sides of the first formation's triangles cross the waterline, on the map.
std::vector<Vec2> drawnWaterline(const Build& built) {
    const FormationPlan& plan = built.map.islands[0].terrain.value().formations.at(0);
    std::vector<Vec2> points;
    for (const Triangle3& t : trianglesOf(built.meshes.islands[0].formations.at(0).levels[0].mesh)) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec3 from = toDoubles(t[k]);
            const Vec3 to = toDoubles(after(t, k));
            if (from.y <= 0 && to.y > 0)
                points.push_back(toMetres(plan.at) +
                                 plan.turned(planOf(lerp(from, to, from.y / (from.y - to.y)))));
        }
    }
    return points;
}

float soleOf(const Build& built) {
    const std::vector<Float3>& points = built.meshes.islands[0].formations.at(0).levels[0].mesh[0].positions;
    return std::ranges::min(points, {}, [](const Float3& p) { return p[1]; })[1];
}

}  // namespace

TEST_CASE("marching cubes closes every case, across chunks too, and faces out") {
    std::set<unsigned> cases;
    for (const std::uint64_t seed : {1, 2}) {
        const auto speckle = [&](Vec3 p) {
            if (std::min({p.x, p.y, p.z}) < 0.5 || p.x > 34.5 || p.y > 18.5 || p.z > 16.5) return -1.0;
            return landbake::Random{seedFor(seed, {std::lround(p.x), std::lround(p.y), std::lround(p.z)})}
                       .share() -
                   0.5;
        };
        for (int cube = 0; cube < 30 * 15 * 15; ++cube) {
            unsigned solids = 0;
            for (int corner = 0; corner < 8; ++corner) {
                const std::array at = {1 + cube % 30 + corner % 2, 1 + cube / 30 % 15 + corner / 2 % 2,
                                       1 + cube / 450 + corner / 4};
                solids = 2 * solids + (speckle({1.0 * at[0], 1.0 * at[1], 1.0 * at[2]}) > 0 ? 1 : 0);
            }
            cases.insert(solids);
        }
        CHECK(isClosedManifold(marched({{}, 1, {35, 19, 17}}, speckle)));
    }
    CHECK(cases.size() == 256);
    const auto ball = marched({{-11, -11, -11}, 0.5, {44, 44, 44}}, [](Vec3 p) { return 10 - length(p); });
    CHECK(isClosedManifold(ball));
    CHECK(volumeOf(ball) == doctest::Approx(4189).epsilon(0.01));
}

TEST_CASE("formations are closed at every level, keep to their size, and reach into the ground") {
    Dice dice(3);
    for (std::size_t i = 0; i < 9; ++i) {
        const Vec3 size{dice.between(8, 50), dice.between(15, 40), dice.between(8, 30)};
        const std::string terrain = fmt::format(
            R"({{"preset": "hills", "formations": [{{"kind": "{}", "at": [-40, 10], "width": {}, "height": {}, "depth": {}, "heading": {}, "roughness": {}}}]}})",
            formationNames[i % 3], size.x, size.y, size.z, dice.between(-360, 360), i < 6 ? 1.0 : 0.0);
        CAPTURE(terrain);
        const Build built = buildText("map.json", terrainMap(250, terrain), {.meshOptions = {true}});
        const std::vector<CoarseSurface>& levels = built.meshes.islands.at(0).formations.at(0).levels;
        CHECK(levels.size() == 3);
        CHECK(2 * triangleCount(levels[1].mesh) < triangleCount(levels[0].mesh));
        for (const CoarseSurface& level : levels) CHECK(isClosedManifold(trianglesOf(level.mesh)));
        const std::vector<Float3>& points = levels[0].mesh[0].positions;
        CHECK(std::ranges::all_of(points, [&](const Float3& p) {
            return std::abs(p[0]) < size.x / 2 + 0.1 && p[1] < size.y + 0.1 &&
                   std::abs(p[2]) < size.z / 2 + 0.1;
        }));
        const landbake::Terrain baked = built.world().terrains()[0];
        const FormationPlan& plan = built.map.islands[0].terrain.value().formations[0];
        const float sole = std::ranges::min(points, {}, [](const Float3& p) { return p[1]; })[1];
        CHECK(std::ranges::all_of(points, [&](const Float3& p) {
            return baked.formations()[0].position().y + sole <
                   built.world().ground(toMetres(plan.at) + plan.turned(planOf(p)))->point.y;
        }));
    }
}

TEST_CASE("an arch and an overhang have air under their rock, and a stack has none") {
    const auto lowestRock = [](const char* kind, Vec2 point) {
        const Build built = build(
            terrainMap(250, fmt::format(R"({{"formations": [{{"kind": "{}", "at": [0, 0]}}]}})", kind)));
        return crossingsAt(trianglesOf(built.meshes.islands[0].formations.at(0).levels[0].mesh), point).at(0);
    };
    CHECK(lowestRock("arch", {0.01, 0.02}) > 12);
    CHECK(lowestRock("overhang", {0.01, 8.02}) > 8);
    CHECK(lowestRock("stack", {0.01, 0.02}) < 0);
}

TEST_CASE("a formation in the sea is land just where it is drawn, and reaches the hulls' bottom") {
    Dice dice(5);
    for (std::size_t i = 0; i < 9; ++i) {
        const std::string members = fmt::format(
            R"("kind": "{}", "at": [400, 100], "width": {}, "height": {}, "depth": {}, "heading": {}, "roughness": 1)",
            formationNames[i % 3], dice.between(8, 60), dice.between(15, 40), dice.between(8, 30),
            dice.between(-360, 360));
        CAPTURE(members);
        const Build built = build(withSeaRock(members));
        CHECK(codesOf(built) == "");
        const std::vector<Vec2> drawn = drawnWaterline(built);
        REQUIRE(drawn.size() > 8);
        CHECK(std::ranges::all_of(
            drawn, [&](Vec2 point) { return std::abs(built.world().shore(point)->distance) < 0.15; }));
        for (std::size_t foot = 1; foot < built.map.islands.size(); ++foot) {
            CHECK(built.meshes.islands[foot].surface.empty());
            CHECK(built.world().islands()[foot].hulls().size() > 0);
            CHECK(std::ranges::all_of(built.map.islands[foot].outline(), [&](Point vertex) {
                return std::ranges::any_of(
                    drawn, [&](Vec2 point) { return length(point - toMetres(vertex)) < 0.1; });
            }));
        }
        CHECK(built.world().terrains()[0].formations()[0].position().y == 0);
        CHECK(soleOf(built) == doctest::Approx(-10).epsilon(0.05));
        CHECK(isClosedManifold(trianglesOf(built.meshes.islands[0].formations[0].levels[0].mesh)));
    }
}

TEST_CASE("a ship sails through an arch in the sea, and round its legs") {
    const Sea sea(withSeaRock(R"("kind": "arch", "at": [400, 100], "width": 80, "height": 40)"));
    REQUIRE(sea->islands().size() == 3);
    CHECK(sea->islands()[2].id() == "a_formation_0_foot_1");
    CHECK(lengthOf(sea.route({400, 0}, {400, 200}, 5)) == 200);
    CHECK(lengthOf(sea.route({400, 0}, {400, 200}, 20)) > 220);
    CHECK(lengthOf(sea.route({426, 0}, {426, 200}, 0)) > 200.5);
    CHECK(sea->shore({426, 100})->distance < 0);
}

TEST_CASE("a formation in the sea may touch land, and its feet take no island's id") {
    const std::string rival = "," + islandText("A_formation_0_foot_0", "Reef", rectangle(900, 0, 950, 50));
    const Sandbox box;
    box.write("map.json", withSeaRock(R"("kind": "arch", "at": [212, 100])", "{}", rival));
    const Ran ran = box.run("landbake export map.json -o out --split island --strict");
    CHECK_MESSAGE(ran.status == 0, ran.err);
    CHECK(box.contents("out/map").contains("a_formation_0_foot_0x.glb"));
    CHECK(codesOf(build(withSeaRock(R"("kind": "arch", "at": [100, 100])"))) == "misplaced-formation");
}

TEST_CASE("a formation in the sea reaches below the seabed") {
    const std::string reef =
        "," + islandText("b", "Reef", rectangle(900, 0, 950, 50), R"("coast": {"seabed": {"depth": 40}})");
    const Build built =
        build(withSeaRock(R"("kind": "stack", "at": [500, 100], "resolution": 2)", "{}", reef));
    CHECK(soleOf(built) < -40);
    CHECK(!built.map.islands.back().coast);
}

}  // namespace baker::test
