#include <cstdlib>
#include <numbers>

#include "support/island_rules.hpp"
#include "support/large_maps.hpp"
#include "support/maps.hpp"
#include "support/outlines.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

/// LANDBAKE_OUTLINES=5000 makes a long run.
unsigned outlineCount() {
    const char* count = std::getenv("LANDBAKE_OUTLINES");
    return count == nullptr ? 180 : static_cast<unsigned>(std::stoul(count));
}

void checkRules(const Build& built) {
    REQUIRE_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
    for (std::size_t i = 0; i < built.map.islands.size(); ++i) {
        const MapIsland& island = built.map.islands[i];
        CAPTURE(island.id);
        CHECK(surfaceFault(island, built.meshes.islands[i]) == "");
        CHECK(hullFault(island, hullsOf(built.world().islands()[i])) == "");
    }
}

void checkSameShape(const IslandPiece& a, const IslandPiece& b, Vec2 moved, double perimeter) {
    for (const std::string material : {"LandSand", "LandRock", "LandGrass"}) {
        CAPTURE(material);
        CHECK(std::abs(areaOf(a.meshes.surface, material) - areaOf(b.meshes.surface, material)) <
              0.002 * perimeter);
    }
    std::vector<Ring> hulls = a.hulls;
    for (Ring& hull : hulls) {
        for (Point& corner : hull) corner = toGrid(toMetres(corner) + moved);
    }
    CHECK(hulls == b.hulls);
    CHECK(isNear(toMetres(a.anchors.at(0).position) + moved, toMetres(b.anchors.at(0).position)));
    CHECK(isNear(a.anchors[0].forward, b.anchors[0].forward));
    // One that stands on a slope has that slope's height, rounded to 1 mm.
    CHECK(std::abs(a.anchors[0].height - b.anchors[0].height) < 0.0015);
}

}  // namespace

TEST_CASE("the hard shapes keep every rule") {
    const Build built = build(projectFile("tests/corpus/hard-shapes.json"));
    CHECK(built.map.islands.size() == 44);
    checkRules(built);
}

TEST_CASE("generated outlines keep every rule") {
    for (unsigned seed = 0; seed < outlineCount(); ++seed) {
        const Generated island = generateIsland(seed);
        CAPTURE(seed);
        CAPTURE(island.kind);
        const Build built = build(island.text());
        CHECK_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
        if (countOf(Severity::Error, built.diagnostics) == 0) checkRules(built);
    }
}

TEST_CASE("outlines on which CGAL's skeleton loses its way keep every rule") {
    for (const unsigned seed : {4408U, 14959U}) checkRules(build(generateIsland(seed).text()));
}

TEST_CASE("dense, smooth coasts keep every rule") {
    for (const double radius : {20, 300}) {
        std::vector<Vec2> circle;
        for (int i = 0; i < 1000; ++i) {
            const double angle = i * std::numbers::pi / 500;
            circle.push_back({radius * std::cos(angle), radius * std::sin(angle)});
        }
        checkRules(build(mapText(islandText("a", "Big", textOf(circle), R"("harborWidth": 300)"))));
    }
}

TEST_CASE("a long coast and a comb keep every rule") {
    checkRules(build(longCoast(1'500)));
    checkRules(build(comb(150)));
}

TEST_CASE("an island keeps its shape when it is moved or its winding is reversed") {
    const Vec2 far{-412'345.678, 398'765.432};
    for (unsigned seed = 0; seed < outlineCount() / 3; ++seed) {
        const Generated island = generateIsland(seed);
        CAPTURE(seed);
        CAPTURE(island.kind);
        double perimeter = 0;
        for (std::size_t i = 0; i < island.outline.size(); ++i)
            perimeter += length(after(island.outline, i) - island.outline[i]);
        const IslandPiece baked = piecesOf(island.text()).islands.at(0);
        checkSameShape(baked, piecesOf(island.moved(far).text()).islands.at(0), far, perimeter);
        checkSameShape(baked, piecesOf(island.reversed().text()).islands.at(0), {}, perimeter);
    }
}

}  // namespace baker::test
