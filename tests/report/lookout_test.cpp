#include "inspect/sail/lookout.hpp"

#include "base/angles.hpp"
#include "support/canal.hpp"

namespace baker::test {
namespace {

using Poses = std::vector<landbake::ShipPose>;

constexpr landbake::ShipSpec roundHull{.radius = 5, .speed = 8, .turnRadius = 20};
constexpr landbake::ShipSpec longHull{.length = 40, .beam = 6, .speed = 8, .turnRadius = 20};
constexpr Vec2 eastward{1, 0}, northward{0, 1};

Mishaps mishapsAt(const Build& sea, const std::vector<landbake::ShipSpec>& ships, const Poses& poses) {
    Lookout lookout(sea.world(), ships);
    lookout.watchHulls(0, poses);
    return lookout.mishaps();
}

template <class Path>
std::vector<Mishap> stuckOn(std::size_t seconds, Path placeAt, const landbake::ShipSpec& spec = roundHull) {
    const Build sea = build(mapText(""));
    Lookout lookout(sea.world(), {spec});
    for (std::size_t second = 0; second <= seconds; ++second)
        lookout.watchHeadway(second, Poses{{placeAt(static_cast<double>(second)), eastward}});
    return lookout.mishaps().stuck;
}

}  // namespace

TEST_CASE("a hull is aground on land and on a closed barrier, but not on a hazard or a one-way barrier") {
    const Build sea =
        build(canal({wall("gate", 200), band("fire", "hazard", 400), wall("race", 600, R"("side": 90)")}));
    const auto isAground = [&](const landbake::ShipSpec& spec, Vec2 at, Vec2 heading = eastward) {
        return !mishapsAt(sea, {spec}, {{at, heading}}).groundings.empty();
    };
    CHECK_FALSE(isAground(roundHull, {100, 44.9}));
    CHECK(isAground(roundHull, {100, 45.1}));
    CHECK(isAground(roundHull, {196, 0}));
    CHECK_FALSE(isAground(roundHull, {405, 0}));
    CHECK_FALSE(isAground(longHull, {100, 31}));
    CHECK(isAground(longHull, {100, 31}, northward));
    CHECK_FALSE(isAground(longHull, {605, 0}));
    CHECK_FALSE(isAground(longHull, {605, 0}, {-1, 0}));
}

TEST_CASE("a grounding counts once, also where a step jumps a wall") {
    const Build sea = build(canal({wall("gate", 200)}));
    Lookout lookout(sea.world(), {roundHull});
    const std::map<double, double> places = {{0, 100}, {1, 300}, {2, 212}, {3, 300}, {4, 300}, {30, 212}};
    for (const auto& [time, x] : places) lookout.watchHulls(time, Poses{{{x, 0}, eastward}});
    const std::vector<Mishap>& groundings = lookout.mishaps().groundings;
    REQUIRE(groundings.size() == 2);
    CHECK(groundings[0].time == 1);
    CHECK(groundings[1].at == Vec2{212, 0});
}

TEST_CASE("hulls collide by their shapes") {
    const Build sea = build(mapText(""));
    const auto collide = [&](const landbake::ShipSpec& spec, Vec2 at, Vec2 heading) {
        return mishapsAt(sea, {spec, spec}, {{{}, eastward}, {at, heading}}).collisions.size() == 1;
    };
    CHECK(collide(roundHull, {-6, 7.9}, eastward));
    CHECK_FALSE(collide(roundHull, {-6, 8.1}, eastward));
    CHECK(collide(longHull, {39, 0}, eastward));
    CHECK_FALSE(collide(longHull, {0, 6.1}, eastward));
    CHECK(collide(longHull, {0, 6.1}, northward));
    CHECK_FALSE(collide(longHull, {0, 23.1}, northward));
}

TEST_CASE("a ship is stuck when any circle of 2.5 turning radii holds five minutes of its track") {
    const auto circling = [](double radius) { return [=](double t) { return directionAt(7 * t) * radius; }; };
    CHECK(stuckOn(299, circling(49.9)).empty());
    CHECK(stuckOn(900, circling(49.9)).size() == 1);
    CHECK(stuckOn(900, circling(50.1)).empty());
    // The middle of the box round a triangle is not that of its circle.
    CHECK(stuckOn(300, [](double t) { return directionAt(120 * t) * 49.9; }).size() == 1);
    CHECK(stuckOn(900, [](double t) { return eastward * (0.34 * t); }).empty());

    const std::vector<Mishap> halted =
        stuckOn(900, [](double t) { return eastward * (10 * std::min(t, 200.0)); });
    REQUIRE(halted.size() == 1);
    CHECK(halted[0].time == 190);
    CHECK(halted[0].at == Vec2{2000, 0});
}

TEST_CASE("a ship that is slow for its turning radius has longer to get away") {
    constexpr landbake::ShipSpec tanker{.radius = 20, .speed = 12, .turnRadius = 900};
    CHECK(stuckOn(
              3000, [](double t) { return eastward * (6 * t); }, tanker)
              .empty());
    CHECK(stuckOn(
              1499, [](double /*t*/) { return Vec2{}; }, tanker)
              .empty());
    CHECK(stuckOn(
              3000, [](double /*t*/) { return Vec2{}; }, tanker)
              .size() == 1);
}

}  // namespace baker::test
