#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::Mask;
using landbake::Random;
using landbake::Status;

/// Land to the north of z = 0.
Sea coast(const std::string& settings = "{}") {
    return Sea(mapText(islandText("a", "Big", rectangle(-900, 0, 900, 900)), settings));
}

/// A gate along z = 0, and a whirlpool to the south of it.
Sea gated() {
    return Sea(R"({"islands": [], "features": [
        {"id": "gate", "kind": "barrier", "polygon": [[-900, 0], [900, 0], [900, 10], [-900, 10]], "on": "hit"},
        {"id": "whirlpool", "kind": "hazard", "at": [0, -300], "radius": 50}]})");
}

constexpr std::array gateOpen = {landbake::Passage::Open};

}  // namespace

TEST_CASE("steer pushes along the normal of the land ahead") {
    const Sea sea = coast();
    const landbake::Steering clear = *sea->steer({0, -30.001}, {0, 5});
    CHECK((clear.push == Vec2{} && clear.turn == 0 && clear.throttle == 1));
    const landbake::Steering glancing = *sea->steer({0, -10}, {4e200, 3e200});
    CHECK(glancing.push == Vec2{0, -1.5});
    CHECK(glancing.turn == doctest::Approx(1.2));
    CHECK(glancing.throttle == 0.3);
    CHECK(sea->steer({0, -10}, {-4, 3})->turn == doctest::Approx(-1.2));
    CHECK(sea->steer({0, -10}, {-1e-300, 9e-300})->turn == -0.5);
    CHECK(sea->steer({0, -30}, {0, 1})->turn == 0.5);
    CHECK(sea->steer({0, 5}, {1, 0})->push == Vec2{0, -1.5});
    CHECK(coast(R"({"handedness": "right"})")->steer({0, -10}, {4, 3})->turn == doctest::Approx(-1.2));
    CHECK(coast(R"({"handedness": "right"})")->steer({0, -10}, {0, 1})->turn == 0.5);
    for (const Vec2 bad : {Vec2{}, Vec2{NAN, 1}, Vec2{1, INFINITY}})
        CHECK(sea->steer({0, -10}, bad).status == Status::BadHeading);
    CHECK(sea->steer({500'000, 0}, {1, 0})->throttle == 1);
}

TEST_CASE("steer sees a thin reef, and turns right when head-on at any slant") {
    for (int k = 1; k < 30; ++k) {
        const Vec2 ahead{double(k), 7};
        const Sea sea({textOf({leftOf(ahead) * 9, leftOf(ahead) * -9, ahead * 0.01})}, "[]");
        CHECK(sea->steer(ahead * -0.5, ahead)->turn == 0.5);
    }
}

TEST_CASE("damage rounds halves up, and is at least 1 from the least speed on") {
    const Sea sea = coast();
    for (const auto& [speed, damage] :
         {std::pair{0.0, 0}, {0.999, 0}, {1, 1}, {1.49, 1}, {1.5, 2}, {2.5, 3}, {10, 10}})
        CHECK(sea->damage(speed)->damage == damage);
    CHECK(sea->damage(0)->faction == "Land");
    CHECK(sea->damage(1e300)->damage > 1'000'000'000);
    CHECK(sea->damage(-1).status == Status::BadAmount);
    CHECK(coast(R"({"impact": {"baseDamage": 100}})")->damage(1.15)->damage == 12);
    CHECK(coast(R"({"impact": {"baseDamage": 1}})")->damage(2)->damage == 1);
}

TEST_CASE("the generator gives SplitMix64's published numbers") {
    Random random{1'234'567};
    CHECK(random.next() == 6'457'827'717'110'365'317U);
    CHECK(random.next() == 3'203'168'211'198'807'973U);
}

TEST_CASE("wander takes the first draw that is clear and passes the caller's test") {
    const Sea sea = coast(R"({"wander": {"attempts": 40}})");
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random{seed};
        std::vector<Vec2> offered;
        const auto isEast = [&](Vec2 point) { return offered.emplace_back(point).x > 0; };
        const landbake::Waypoint waypoint = *sea->wander(random, {0, -20}, {0, -40}, 100, 10, isEast);
        CHECK_FALSE(waypoint.fallback);
        CHECK(waypoint.point == offered.back());
        CHECK(std::ranges::count_if(offered, [](Vec2 p) { return p.x > 0; }) == 1);
        for (const Vec2 point : offered) CHECK((point.z <= -10 && length(point - Vec2{0, -40}) < 100.001));
    }
}

TEST_CASE("wander's test may be a plain function, or keep a state") {
    const Sea sea = coast();
    Random random;
    CHECK(sea->wander(
                 random, {0, -200}, {0, -200}, 9, 0, *+[](Vec2 point) { return point.x > 99; })
              ->fallback);
    CHECK_FALSE(sea->wander(random, {0, -200}, {0, -200}, 9, 0,
                            [calls = 0](Vec2 /*point*/) mutable { return ++calls == 10; })
                    ->fallback);
}

TEST_CASE("wander falls back on the draw that is farthest from land") {
    const Sea sea = coast();
    std::vector<Vec2> offered;
    Random random{3};
    const auto refuse = [&](Vec2 point) { return offered.emplace_back(point).z > 0; };
    const landbake::Waypoint waypoint = *sea->wander(random, {0, -200}, {0, -200}, 100, 0, refuse);
    CHECK(waypoint.fallback);
    REQUIRE(offered.size() == 10);
    CHECK(waypoint.point == std::ranges::min(offered, {}, &Vec2::z));
    CHECK(sea->wander(random, {0, -9}, {500'000, 0}, 1e300).status == Status::Ok);
    CHECK(sea->wander(random, {0, -9}, {0, 0}, -1).status == Status::BadAmount);
}

TEST_CASE("wander gives no point behind land, even from within its clearance of the shore") {
    const Sea sea(mapText(islandText("spit", "Reef", rectangle(-900, 0, 900, 10))));
    int moved = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random{seed};
        const landbake::Waypoint waypoint = *sea->wander(random, {0, -5}, {0, 60}, 100, 16);
        CHECK((waypoint.fallback && waypoint.point.z < 0));
        moved += waypoint.point == Vec2{0, -5} ? 0 : 1;
    }
    CHECK(moved > 200);
    Random random;
    CHECK(sea->wander(random, {0, -5}, {0, 300}, 100)->point == Vec2{0, -5});
}

TEST_CASE("a ship aground wanders off on the nearer side") {
    const Sea sea(mapText(islandText("spit", "Reef", rectangle(-900, 0, 900, 10))));
    Random random;
    CHECK(sea->wander(random, {0, 1}, {0, 0}, 100)->point.z < -5);
    CHECK(sea->wander(random, {0, 1}, {0, 300}, 100)->point == Vec2{0, -0.01});
}

TEST_CASE("with a mask, steer turns from a closed barrier, and from a hazard if asked to") {
    const Sea sea = gated();
    CHECK(sea->steer({0, -10}, {0, 1})->throttle == 1);
    CHECK(sea->steer(Mask{}, {0, -10}, {0, 1})->push == Vec2{0, -1.5});
    CHECK(sea->steer(Mask{gateOpen}, {0, -10}, {0, 1})->throttle == 1);
    CHECK(sea->steer(Mask{}, {0, -230}, {0, -1})->throttle == 1);
    CHECK(sea->steer(Mask{{}, true}, {0, -230}, {0, -1})->push == Vec2{0, 1.5});
}

TEST_CASE("with a mask, wander and spawn keep clear of closed barriers and hazards") {
    const Sea sea = gated();
    const Mask wary{{}, true};
    int beyond = 0;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random{seed};
        CHECK(sea->wander(random, wary, {0, -5}, {0, 0}, 100, 8)->point.z < 0);
        beyond += sea->wander(random, Mask{gateOpen}, {0, -5}, {0, 0}, 100, 8)->point.z > 10 ? 1 : 0;
        CHECK(length(*sea->spawn(random, wary, {0, -300}, 0, 80, 10) - Vec2{0, -300}) >= 59.999);
        CHECK(std::abs(sea->spawn(random, wary, {0, 5}, 0, 30, 10)->z - 5) >= 15);
    }
    CHECK(beyond > 50);
    CHECK(*sea->waypointSpent(wary, {0, -50}, {0, 50}));
    CHECK_FALSE(*sea->waypointSpent(Mask{gateOpen}, {0, -50}, {0, 50}));
}

TEST_CASE("a ship wanders out of a hazard that it is in") {
    const Sea sea = gated();
    const Mask wary{{}, true};
    Random random;
    const Vec2 point = sea->wander(random, wary, {0, -300}, {0, -300}, 200)->point;
    CHECK(length(point - Vec2{0, -300}) > 50);
    CHECK_FALSE(*sea->waypointSpent(wary, {0, -300}, point));
}

TEST_CASE("a waypoint is spent on arrival, or behind land") {
    const Sea sea = coast();
    CHECK(*sea->waypointSpent({0, -10}, {3, -14}));
    CHECK_FALSE(*sea->waypointSpent({0, -10}, {3, -14.001}));
    CHECK(*sea->waypointSpent({0, -10}, {0, 1000}));
}

TEST_CASE("spawn is spread evenly over the water of its ring") {
    const Sea sea = coast();
    Random random{1};
    int outer = 0;
    int east = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec2 point = *sea->spawn(random, {0, 0}, 100, 700, 1);
        REQUIRE((point.z <= -1 && length(point) > 99.999 && length(point) < 700.001));
        outer += length(point) > 500 ? 1 : 0;  // Half the area.
        east += point.x > 0 ? 1 : 0;
    }
    CHECK(std::abs(outer - 1000) < 80);
    CHECK(std::abs(east - 1000) < 80);
    CHECK(sea->spawn(random, {0, -5}, 0, 0, 5).value == Vec2{0, -5});
    CHECK(sea->spawn(random, {0, 400}, 0, 300).status == Status::None);
    CHECK(sea->spawn(random, {0, -50}, 0, 10, 61).status == Status::None);
    CHECK(sea->spawn(random, {500'000, 0}, 10, 20)->x <= 500'000);
    CHECK(sea->spawn(random, {0, 0}, 2, 1).status == Status::BadRing);
}

}  // namespace baker::test
