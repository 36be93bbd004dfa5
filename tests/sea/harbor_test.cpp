#include <numbers>

#include "support/maps.hpp"

namespace baker::test {
namespace {

/// The dock is at (0, 18), facing -z across a straight shore at z = 0.
std::string port(const std::string& more = "") {
    return islandText(
        "a", "Big", rectangle(-500, 0, 500, 500),
        R"("cityId": "c", "anchors": [{"edge": 0, "type": "Dock"}])" + (more.empty() ? "" : ", " + more));
}

using landbake::Harbor;

/// It lasts until the next call.
Harbor harborOf(const std::string& islands, const std::string& settings = "{}") {
    static Build built;
    built = build(mapText(islands, settings));
    return built.world().harbors()[0];
}

std::vector<Vec2> cellsOf(landbake::PatrolGrid grid) {
    std::vector<Vec2> cells;
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) {
            if (grid.isOpen(i, j))
                cells.push_back(grid.origin() + Vec2{double(i), double(j)} * grid.cellSize());
        }
    }
    return cells;
}

Vec2 onArc(double degrees, double radius = 50) {
    const double angle = degrees * std::numbers::pi / 180;
    return {-radius * std::sin(angle), 18 - radius * std::cos(angle)};  // Facing -z, right is -x.
}

}  // namespace

TEST_CASE("the patrol grid is every cell within the radius that keeps the margin") {
    std::vector<Vec2> expected;
    for (int j = -25; j <= 25; ++j) {
        for (int i = -25; i <= 25; ++i) {
            if (i * i + j * j <= 25 * 25 && 18 + 8 * j <= -12) expected.push_back({8.0 * i, 18.0 + 8 * j});
        }
    }
    const Harbor harbor = harborOf(port());
    CHECK(cellsOf(harbor.patrol()) == expected);
    CHECK(harbor.spawn() == Vec2{0, -14});
}

TEST_CASE("a cell exactly at the margin is open, and an island's values override the settings") {
    const Harbor harbor =
        harborOf(port(R"("patrol": {"cellSize": 10})"), R"({"patrol": {"cellSize": 3, "radius": 30}})");
    CHECK(cellsOf(harbor.patrol()) == std::vector<Vec2>{{0, -12}});
}

TEST_CASE("water beyond a thin wall is left out, even with no margin") {
    const Harbor harbor =
        harborOf(port() + "," + islandText("wall", "Reef", rectangle(-500, -50.1, 500, -50)),
                 R"({"patrol": {"margin": 0}})");
    CHECK(harbor.spawn() == Vec2{0, -6});
    CHECK(harbor.patrol().origin().z == -46);
}

TEST_CASE("the spawn point is the nearest cell in sight") {
    // The reef hides the cells at x = 0 and x = 8 from (0, 0).
    const Harbor harbor = harborOf(port() + "," + islandText("reef", "Reef", rectangle(-0.1, -1.1, 3, -1)));
    CHECK(harbor.spawn() == Vec2{-8, -14});
}

TEST_CASE("a covered dock has no spawn point and no grid") {
    const Harbor harbor = harborOf(port() + "," + islandText("b", "Big", rectangle(-100, -100, 100, 100)));
    CHECK_FALSE(harbor.spawn());
    CHECK(cellsOf(harbor.patrol()).empty());
    CHECK(isNear(harbor.turrets()[0], onArc(-80)));
}

TEST_CASE("turrets slide a degree at a time until they are 2 m out") {
    // 50 cos(a) - 18 >= 2 holds up to 66.4 degrees.
    const landbake::Points turrets = harborOf(port()).turrets();
    REQUIRE(turrets.size() == 3);
    CHECK(isNear(turrets[0], onArc(-66)));
    CHECK(isNear(turrets[1], onArc(0)));
    CHECK(isNear(turrets[2], onArc(66)));
}

TEST_CASE("turret settings and handedness") {
    CHECK(isNear(harborOf(port(), R"({"handedness": "right"})").turrets()[0], onArc(66)));
    CHECK(ringOf(harborOf(port(R"("turrets": {"count": 1})")).turrets()) == std::vector{toGrid({0, -32})});
    CHECK(harborOf(port(R"("turrets": {"count": 0})")).turrets().empty());
    const Harbor four =
        harborOf(port(R"("turrets": {"count": 4, "halfAngle": 30})"), R"({"turrets": {"radius": 100}})");
    CHECK(isNear(four.turrets()[1], onArc(-10, 100)));
}

TEST_CASE("a Dock with no city is no harbour") {
    CHECK(build(mapText(squareIsland(R"("cityId": "", "anchors": [{"edge": 0, "type": "Dock"}])")))
              .world()
              .harbors()
              .empty());
}

}  // namespace baker::test
