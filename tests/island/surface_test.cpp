#include "bake/island/surface_checks.hpp"
#include "support/island_rules.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

IslandMeshes bakeOne(const std::string& island, const std::string& settings = "{}") {
    const Build built = build(mapText(island, settings));
    REQUIRE_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
    CHECK(surfaceFault(built.map.islands.at(0), built.meshes.islands.at(0)) == "");
    return built.meshes.islands[0];
}

void checkGround(const IslandMeshes& baked, Vec2 point, double height, const std::string& material) {
    CAPTURE(point);
    const Spot spot = groundAt(baked, point).value_or(Spot{-1, "sea"});
    CHECK(spot.height == doctest::Approx(height).epsilon(0.001));
    CHECK(spot.material == material);
}

}  // namespace

TEST_CASE("a harbour edge has a beach and a cliff, and the other edges one slope") {
    const IslandMeshes baked = bakeOne(squareIsland());
    checkGround(baked, {100, 9}, 0.3, "LandSand");
    checkGround(baked, {100, 23}, 4.3, "LandRock");
    checkGround(baked, {193, 100}, 2, "LandRock");
    checkGround(baked, {100, 29}, 8, "LandGrass");
    CHECK(areaOf(baked.surface, "LandSand") == doctest::Approx(18 * (200 - 18)));
    CHECK(areaOf(baked.surface, "LandGrass") == doctest::Approx(144 * 144));
}

TEST_CASE("the ground steps up where a beach meets a cliff") {
    const IslandMeshes baked = bakeOne(squareIsland());
    checkGround(baked, {14.01, 14}, 0.6 * 14 / 18, "LandSand");
    checkGround(baked, {14, 14.01}, 4, "LandRock");
}

TEST_CASE("harbour edges keep the file's numbers, wrap, and ignore winding and repeats") {
    const IslandMeshes baked =
        bakeOne(islandText("a", "Big", "[[0, 0], [0, 200], [0, 200], [200, 200], [200, 0]]",
                           R"("harborEdge": 4, "harborWidth": 3)"));
    checkGround(baked, {100, 9}, 0.3, "LandSand");
    checkGround(baked, {9, 100}, 0.3, "LandSand");
    checkGround(baked, {100, 193}, 2, "LandRock");
}

TEST_CASE("with no beach width, a harbour edge is a cliff") {
    const IslandMeshes baked = bakeOne(islandText("a", "Reef", rectangle(0, 0, 10, 10)));
    checkGround(baked, {5, 0.5}, 0.75, "LandRock");
    CHECK(areaOf(baked.surface, "LandSand") == 0);
}

TEST_CASE("an island's profile overrides the settings, which override the defaults") {
    const IslandMeshes baked =
        bakeOne(squareIsland(R"("profile": {"beachHeight": 15})"),
                R"({"profiles": {"Big": {"topHeight": 20, "beachHeight": 1, "beachWidth": 10}}})");
    checkGround(baked, {100, 5}, 7.5, "LandSand");
    checkGround(baked, {100, 15}, 17.5, "LandRock");
    checkGround(baked, {5, 100}, 5, "LandRock");
}

TEST_CASE("a beach that is as steep as the cliff needs no wall") {
    const IslandMeshes baked = bakeOne(squareIsland(R"("profile": {"beachWidth": 10, "beachHeight": 4})"));
    for (const MeshPart& part : cornersOf(baked.surface)) {
        for (const MeshVertex& vertex : part.corners) CHECK(vertex.normal[1] > 0);
    }
}

TEST_CASE("a lagoon has cliff shores") {
    const IslandMeshes baked =
        bakeOne(squareIsland(R"("harborWidth": 4, "holes": [)" + rectangle(90, 90, 110, 110) + "]"));
    checkGround(baked, {100, 100}, -1, "sea");
    checkGround(baked, {100, 83}, 2, "LandRock");
    CHECK(areaOf(baked.surface, "LandGrass") == doctest::Approx(144 * 144 - 76 * 76));
}

TEST_CASE("a narrow neck splits the top") {
    const IslandMeshes baked =
        bakeOne(islandText("a", "Big",
                           "[[0, 0], [100, 0], [100, 36], [200, 36], [200, 0], [300, 0], [300, 100], [200, "
                           "100], [200, 64], [100, 64], [100, 100], [0, 100]]",
                           R"("harborWidth": 0)"));
    checkGround(baked, {150, 50}, 4, "LandRock");
    CHECK(areaOf(baked.surface, "LandGrass") == doctest::Approx(2 * 44 * 44));
}

TEST_CASE("an island too small for a top ends in a ridge or a peak") {
    checkGround(bakeOne(islandText("a", "Big", rectangle(0, 0, 100, 28), R"("harborWidth": 0)")), {50, 14}, 4,
                "LandRock");
    const IslandMeshes peak = bakeOne(islandText("a", "Big", rectangle(0, 0, 56, 56), R"("harborWidth": 0)"));
    checkGround(peak, {28, 28}, 8, "LandRock");
}

TEST_CASE("a narrow inlet cuts no gash into the top") {
    const IslandMeshes baked = bakeOne(islandText(
        "a", "Big", "[[0, 0], [499, 0], [500, 50], [501, 0], [1000, 0], [1000, 1000], [0, 1000]]"));
    checkGround(baked, {500, 50 + 2.1 * 28}, 8, "LandGrass");
}

TEST_CASE("a bevel stops short of land that reaches into the inlet") {
    bakeOne(islandText(
        "a", "Small",
        "[[0, 0], [99.9, 0], [100, 100], [100.1, 0], [200, 0], [200, 200], [-50, 200], [-50, -50], "
        "[100.05, -50], [100, 95], [99.99, -20], [0, -20]]"));
}

TEST_CASE("islands of the least and the greatest size bake") {
    bakeOne(islandText("a", "Reef", rectangle(0, 0, 100, 0.001)));
    bakeOne(islandText("a", "Big", "[[0, 0], [0.002, 0], [0, 0.002]]"));
    bakeOne(islandText("a", "Big",
                       "[[468000, 468000], [484000, 468000], [484000.5, 468040], [484001, 468000], "
                       "[500000, 468000], [500000, 500000], [468000.001, 499999.999]]"));
}

TEST_CASE("the verifier sees a missing, a flipped and a flat triangle") {
    Mesh mesh = cornersOf(bakeOne(squareIsland()).surface);
    REQUIRE(isWatertight(mesh));
    std::vector<MeshVertex>& grass = mesh.back().corners;
    SUBCASE("missing") { grass.resize(grass.size() - 3); }
    SUBCASE("flipped") { std::swap(grass[0], grass[1]); }
    SUBCASE("flat") { grass.insert(grass.end(), 3, grass[0]); }
    CHECK_FALSE(isWatertight(mesh));
}

TEST_CASE("the verifier sees a node at the wrong inset, and a top too near or too far") {
    const std::vector<ShoreEdge> edges{{{0, 10}, {0, 0}}, {{0, 0}, {10, 0}}};
    CHECK(nodesMatchTheirEdges({{{{0, 0}, 0}, {{3, 3}, 3}}, {{0, 1, 0, 1}}}, edges));
    CHECK_FALSE(nodesMatchTheirEdges({{{{0, 0}, 0}, {{3, 3.1}, 3}}, {{0, 1, 0, 1}}}, edges));
    const Subdivision rim{{{3, 3}, {4, 3}}, {{0, 1, topRegion, rockOf(1)}}};
    CHECK(topKeepsItsDistance(rim, edges, 3));
    CHECK_FALSE(topKeepsItsDistance(rim, edges, 3.1));
    CHECK_FALSE(topKeepsItsDistance(rim, edges, 1.4));
}

}  // namespace baker::test
