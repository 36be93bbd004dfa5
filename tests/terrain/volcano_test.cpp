#include "base/angles.hpp"
#include "support/terrains.hpp"

namespace baker::test {
namespace {

/// The ground every 2 degrees round a circle.
std::vector<landbake::Ground> groundRound(const Build& built, const Zone& zone, double radius) {
    std::vector<landbake::Ground> all;
    for (int heading = 0; heading < 360; heading += 2)
        all.push_back(*built.world().ground(toMetres(zone.at) + directionAt(heading) * radius));
    return all;
}

double meanHeightOf(const std::vector<landbake::Ground>& grounds) {
    double sum = 0;
    for (const landbake::Ground& ground : grounds) sum += ground.point.y;
    return sum / static_cast<double>(grounds.size());
}

/// The places that are lower than those 4 degrees to either side, by over `depth`, and the lowest near them.
int gulliesIn(const std::vector<landbake::Ground>& round, double depth) {
    int count = 0;
    for (std::size_t i = 0; i < round.size(); ++i) {
        const auto rise = [&](std::size_t steps) {
            return round[(i + steps) % round.size()].point.y - round[i].point.y;
        };
        const std::size_t back = round.size();
        count += std::min(rise(1), rise(back - 1)) > 0 && std::min(rise(2), rise(back - 2)) > depth ? 1 : 0;
    }
    return count;
}

}  // namespace

TEST_CASE("a volcano fits its island, with a hollow cone, gullies, a broken rim, a deep bowl and no snow") {
    for (const double side : {200, 700}) {
        CAPTURE(side);
        // The widest part is the square, and not the spit.
        const std::string outline =
            textOf({{0, 0}, {2 * side, 0}, {2 * side, side / 4}, {side, side / 4}, {side, side}, {0, side}});
        const Build built = build(mapText(islandText("a", "Small", outline, R"("terrain": "volcano")")));
        CHECK(codesOf(built) == "");
        const Zone& zone = built.map.islands[0].terrain.value().zones.at(0);
        CHECK(length(toMetres(zone.at) - Vec2{side / 2, side / 2}) < 0.01 * side);

        const std::vector<landbake::Ground> rim = groundRound(built, zone, zone.crater);
        const auto [low, high] =
            std::ranges::minmax(rim, {}, [](const auto& ground) { return ground.point.y; });
        const double floor = built.world().ground(toMetres(zone.at))->point.y;
        CHECK(high.point.y > 0.25 * side);
        CHECK(meanHeightOf(rim) - floor > 0.5 * zone.crater);
        CHECK(high.point.y - low.point.y > 0.25 * zone.crater);
        CHECK(low.point.y > floor);

        const std::vector<landbake::Ground> flank = groundRound(built, zone, (zone.crater + zone.radius) / 2);
        CHECK(meanHeightOf(flank) < 0.42 * meanHeightOf(rim));
        CHECK(gulliesIn(flank, 0.002 * side) >= 8);

        CHECK(std::ranges::all_of(rim, [](const auto& ground) { return ground.material == "LandBasalt"; }));
        CHECK(built.world().ground(toMetres(zone.at))->material == "LandBasalt");
        CHECK(built.world().ground({1.5 * side, side / 8})->material == "LandGrass");
    }
}

TEST_CASE("a zone that is a volcano takes the place of the island's, and the map's own lines hold") {
    const Build built = build(terrainMap(500, R"({"preset": "volcano", "snowLine": 30, "zones": [
        {"at": [-60, 0], "radius": 100, "preset": "volcano", "height": 70}]})"));
    const std::vector<Zone>& zones = built.map.islands[0].terrain.value().zones;
    REQUIRE(zones.size() == 1);
    CHECK(zones[0].height == 70);
    CHECK(built.world().ground({-60, 0})->material == "LandSnow");
}

TEST_CASE("level ground is rock above the rock line, and grass below it") {
    const Build built = build(terrainMap(500, R"({"rockLine": 20, "rockSlope": 89, "fade": 1,
        "zones": [{"at": [-60, 0], "radius": 150, "blend": 0.01, "height": 40}]})"));
    for (double x = -200; x < -60; x += 4) {
        const landbake::Ground ground = *built.world().ground({x, 0});
        if (std::abs(ground.point.y - 20) > 3)
            CHECK(ground.material == (ground.point.y > 20 ? "LandRock" : "LandGrass"));
    }
}

}  // namespace baker::test
