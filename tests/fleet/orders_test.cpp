#include <set>

#include "fleet/regatta.hpp"

namespace baker::test {

TEST_CASE("a ship with no order lies still") {
    Regatta race(openSea());
    const ShipId ship = race.add(brig, {10, 20}, {0, 7});
    race.run(30);
    CHECK(race[ship].position == Vec2{10, 20});
    CHECK(isNear(unit(race[ship].heading), northward));
    CHECK(race[ship].activity == ShipActivity::Holding);
    CHECK(race.news(ship) == "");
}

TEST_CASE("a ship sails round land to a point in good time, says so once, and holds still") {
    const Vec2 start{-500, 80};
    const Vec2 goal{700, 120};
    for (const ShipSpec& spec : threeSizes) {
        Regatta race(portSea());
        const ShipId ship = race.send(spec, start, eastward, goal);
        INFO(race.story());
        race.run(5);
        CHECK(race[ship].activity == ShipActivity::Sailing);
        REQUIRE(race.allArrive(600));
        CHECK(race.now() <= 1.25 * lengthOf(portSea().route(start, goal, spec.radius)) / spec.speed);
        race.run(60);
        CHECK(race.news(ship) == "arrived");
        CHECK(race.distance(ship, goal) < spec.turnRadius);
        CHECK(length(race[ship].velocity) < 0.05);
        CHECK(race[ship].activity == ShipActivity::Holding);
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship reaches a point astern of it or within its turning circle, and does not circle it") {
    for (const ShipSpec& spec : {galleon, aheadOnly(galleon)}) {
        for (const Vec2 goal : {Vec2{0, 0}, {45, 0}, {-60, 10}, {0, -50}, {30, -40}, {0, -300}}) {
            Regatta race(openSea());
            const ShipId ship = race.send(spec, {}, northward, goal);
            INFO(textOf({goal}), race.story());
            CHECK(race.allArrive(150));
            CHECK(race.distance(ship, goal) < spec.turnRadius);
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a ship sails to a city from any side, and can leave it again") {
    const landbake::Harbor port = portSea()->harbors()[0];
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig), aheadOnly(galleon)}) {
        for (const double side : {0, 90, 180, 270}) {
            const Vec2 start = Vec2{100, 100} + bearing(side) * 400;
            Regatta race(portSea());
            const ShipId ship = race.send(spec, start, northward, port);
            INFO(spec.radius, " m from ", side, race.story());
            CHECK(race.allArrive(300));
            CHECK(race.distance(ship, port.spawn().value()) < port.safeZoneRadius() + spec.turnRadius);
            race.run(20);
            REQUIRE(race.fleet.sailTo(ship, start) == Status::Ok);
            CHECK(race.arrives(ship, 300));
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a ship arrives on the heading that it is given") {
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig)}) {
        for (int degrees = 0; degrees < 360; degrees += 45) {
            Regatta race(openSea());
            const ShipId ship = race.add(spec, {}, northward);
            REQUIRE(race.fleet.sailTo(ship, {0, 300}, bearing(degrees) * 3) == Status::Ok);
            INFO(spec.radius, " m on ", degrees, race.story());
            CHECK(race.arrives(ship, 240));
            race.run(20);
            CHECK(race.distance(ship, {0, 300}) < spec.turnRadius);
            CHECK(dot(unit(race[ship].heading), bearing(degrees)) > bearing(20).z);
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a heading that the water has no room for does not keep a ship from arriving") {
    const Sea sea(reefs({rectangle(0, 20, 600, 200), rectangle(0, -200, 600, -20)}));
    Regatta race(sea);
    const ShipId ship = race.add(brig, {-200, 0}, eastward);
    REQUIRE(race.fleet.sailTo(ship, {300, 0}, northward) == Status::Ok);
    INFO(race.story());
    CHECK(race.arrives(ship, 200));
    CHECK(race.distance(ship, {300, 0}) < brig.turnRadius);
    CHECK(race.faults() == "");
}

TEST_CASE("a new order takes the place of the last") {
    Regatta race(openSea());
    const ShipId ship = race.send(brig, {}, northward, {0, 400});
    INFO(race.story());
    race.run(20);
    REQUIRE(race.fleet.sailTo(ship, {400, 0}) == Status::Ok);
    race.run(150);
    CHECK(race.news(ship) == "arrived");
    CHECK(race.distance(ship, {400, 0}) < brig.turnRadius);
    CHECK(race.range(ship, [](auto fix) { return fix.position.z; }).most < 250);
}

TEST_CASE("a ship that is given the same order in every frame still gets there") {
    Regatta race(portSea());
    const ShipId ship = race.add(brig, {-200, 100}, eastward);
    INFO(race.story());
    CHECK(race.runUntil(150, [&] {
        return race.fleet.sailTo(ship, {400, 100}) == Status::Ok &&
               race.distance(ship, {400, 100}) < brig.turnRadius;
    }));
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that has no way says so once, and holds still") {
    const Sea sea(
        reefs({rectangle(0, 0, 400, 400) + R"(, "holes": [)" + rectangle(100, 100, 300, 300) + "]"}));
    Regatta race(sea);
    const ShipId ship = race.send(brig, {-300, 200}, eastward, {200, 200});
    INFO(race.story());
    race.run(120);
    CHECK(race.news(ship) == "unreachable");
    CHECK(race[ship].activity == ShipActivity::Holding);
    CHECK(length(race[ship].velocity) < 0.05);
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that is held fast says that it is stuck, and goes on once it is free") {
    Regatta race(openSea());
    const ShipId ship = race.send(brig, {}, northward, {0, 400});
    INFO(race.story());
    CHECK(race.runUntil(300, [&] {
        return race.fleet.report(ship, {{}, northward, {}}) == Status::Ok && race.news(ship) == "stuck";
    }));
    CHECK(race.allArrive(150));
    CHECK(race.news(ship) == "stuck arrived");
}

TEST_CASE("a patrol keeps to its harbour's water, and goes on for good") {
    const landbake::Harbor port = portSea()->harbors()[0];
    const Vec2 dock = planOf(port.dock().position());
    for (const ShipSpec& spec : {sloop, brig, galleon, aheadOnly(brig)}) {
        Regatta race(portSea(), 3);
        const ShipId ship = race.add(spec, dock + port.dock().forward() * 100, port.dock().forward());
        REQUIRE(race.fleet.patrol(ship, port) == Status::Ok);
        race.run(900);
        INFO(spec.radius, race.story());
        const std::vector<judge::Fix>& fixes = race.track(ship).fixes;
        const auto within =
            std::ranges::count_if(fixes, [&](auto fix) { return *portSea()->inPatrol(port, fix.position); });
        CHECK(double(within) > 0.8 * double(fixes.size()));
        CHECK(race.range(ship, [&](auto fix) { return length(fix.position - dock); }).most <
              200 + 2 * spec.turnRadius);
        CHECK(race.news(ship) == "");
        CHECK(race.faults() + judge::describe(judge::stuckShips(race.tracks())) == "");
    }
}

TEST_CASE("a rover sails to its circle, and wanders all over the water in it") {
    const Vec2 centre{100, 100};
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig)}) {
        Regatta race(portSea(), 5);
        const ShipId ship = race.add(spec, {-900, 100}, westward);
        REQUIRE(race.fleet.wander(ship, centre, 400) == Status::Ok);
        INFO(spec.radius, race.story());
        REQUIRE(race.runUntil(300, [&] { return race.distance(ship, centre) < 400; }));
        race.forgetTracks();
        race.run(1500);
        std::set<std::pair<bool, bool>> quarters;
        for (const judge::Fix& fix : race.track(ship).fixes)
            quarters.emplace(fix.position.x > centre.x, fix.position.z > centre.z);
        CHECK(quarters.size() == 4);
        CHECK(race.range(ship, [&](auto fix) { return length(fix.position - centre); }).most <
              400 + 2 * spec.turnRadius);
        CHECK(race.news(ship) == "");
        CHECK(race.faults() + judge::describe(judge::stuckShips(race.tracks())) == "");
    }
}

TEST_CASE("a rover with little water does not circle in the middle of it") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Regatta race(openSea(), seed);
        race.frame = 0.1;
        const ShipId ship = race.add(galleon, {}, northward);
        REQUIRE(race.fleet.wander(ship, {}, 130) == Status::Ok);
        race.run(1800);
        INFO(seed, race.story());
        CHECK(judge::describe(judge::stuckShips(race.tracks())) == "");
    }
}

TEST_CASE("the seed chooses where patrols and rovers go") {
    for (const bool isPatrol : {false, true}) {
        const auto tracksOf = [&](std::uint64_t seed) {
            Regatta race(portSea(), seed);
            const ShipId ship = race.add(sloop, {100, -100}, southward);
            REQUIRE((isPatrol ? race.fleet.patrol(ship, portSea()->harbors()[0])
                              : race.fleet.wander(ship, {}, 400)) == Status::Ok);
            race.run(120);
            return race.tracks();
        };
        CHECK(areSame(tracksOf(1), tracksOf(1)));
        CHECK(!areSame(tracksOf(1), tracksOf(2)));
    }
}

TEST_CASE("a follower keeps its gap from bow to stern, under way and when the leader stops") {
    for (const ShipSpec& spec : {galleon, barge}) {
        for (const double gap : {20, 80}) {
            Regatta race(openSea());
            const ShipId leader = race.send(spec, {}, northward, {0, 1500});
            const ShipId follower = race.add(sloop, {150, -200}, westward);
            REQUIRE(race.fleet.follow(follower, leader, gap) == Status::Ok);
            const auto water = [&] {
                return race.distance(follower, race[leader].position) - sloop.radius - spec.radius -
                       spec.length / 2;
            };
            INFO("a gap of ", gap, race.story());
            race.run(150);
            CHECK(race.news(follower) == "arrived");
            CHECK(!race.runUntil(60, [&] { return std::abs(water() - gap) > 8; }));
            CHECK(race[follower].position.z < race[leader].position.z);
            CHECK(race.allArrive(100));
            race.run(40);
            CHECK(std::abs(water() - gap) < 8);
            CHECK(length(race[follower].velocity) < 0.05);
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a line of ships follows its leader round land") {
    Regatta race(portSea());
    std::vector<ShipId> line{race.send(galleon, {-300, 100}, eastward, {700, 100})};
    for (int i = 1; i <= 4; ++i) {
        line.push_back(race.add(brig, {-300 - 50.0 * i, 100}, eastward));
        REQUIRE(race.fleet.follow(line.back(), line[line.size() - 2], 25) == Status::Ok);
    }
    INFO(race.story());
    CHECK(race.allArrive(260));
    race.run(40);
    for (std::size_t i = 1; i < line.size(); ++i)
        CHECK(race.distance(line[i], race[line[i - 1]].position) < 60);
    CHECK(race.faults() == "");
}

TEST_CASE("a follower finds a leader that is behind land") {
    Regatta race(portSea());
    const ShipId leader = race.add(brig, {300, 100}, eastward);
    const ShipId follower = race.add(brig, {-100, 100}, eastward);
    REQUIRE(race.fleet.follow(follower, leader, 30) == Status::Ok);
    INFO(race.story());
    CHECK(race.arrives(follower, 150));
    CHECK(race.distance(follower, race[leader].position) < 42 + brig.turnRadius);
    CHECK(race.faults() == "");
}

TEST_CASE("a chaser cuts its quarry off, says so once, and stays in range") {
    Regatta race(openSea());
    const ShipId quarry = race.addPlayer(brig, {0, 600}, eastward, 8);
    const ShipId chaser = race.add(sloop, {}, northward);
    REQUIRE(race.fleet.chase(chaser, quarry, 30) == Status::Ok);
    const auto water = [&] {
        return race.distance(chaser, race[quarry].position) - brig.radius - sloop.radius;
    };
    INFO(race.story());
    // The straight way takes about 90 s. Heading for where the quarry is would take about 150 s.
    REQUIRE(race.arrives(chaser, 120));
    CHECK(water() <= 30.5);
    CHECK(!race.runUntil(120, [&] { return water() > 30 + sloop.radius; }));
    CHECK(race.news(chaser) == "arrived");
    CHECK(race.faults() == "");
}

TEST_CASE("a chaser goes round land, and does not ram a quarry that lies still") {
    Regatta race(portSea());
    const ShipId quarry = race.addPlayer(galleon, {260, 100}, northward, 0);
    const ShipId chaser = race.add(brig, {-200, 100}, eastward);
    REQUIRE(race.fleet.chase(chaser, quarry, 15) == Status::Ok);
    INFO(race.story());
    CHECK(race.arrives(chaser, 150));
    race.run(60);
    CHECK(race.distance(chaser, {260, 100}) <= 15 + galleon.radius + brig.radius);
    CHECK(race.faults() == "");
}

TEST_CASE("a chaser with a wide turn closes on a small quarry that lies still") {
    Regatta race(openSea());
    ShipSpec clumsy = sloop;
    clumsy.turnRadius = 200;
    const ShipId quarry = race.add(sloop, {0, 600}, eastward);
    const ShipId chaser = race.add(clumsy, {}, northward);
    REQUIRE(race.fleet.chase(chaser, quarry, 0) == Status::Ok);
    CHECK(race.arrives(chaser, 200));
    race.run(60);
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that is told to hold stops, and has no more news") {
    for (const ShipSpec& spec : {brig, aheadOnly(brig)}) {
        Regatta race(openSea());
        const ShipId ship = race.send(spec, {}, northward, {0, 400});
        race.run(20);
        const Vec2 place = race[ship].position;
        REQUIRE(race.fleet.hold(ship) == Status::Ok);
        race.run(90);
        INFO(race.story());
        CHECK(race[ship].activity == ShipActivity::Holding);
        CHECK(length(race[ship].velocity) < 0.05);
        CHECK(race.distance(ship, place) < spec.speed * spec.speed / (2 * spec.braking) + spec.radius);
        CHECK(race.news(ship) == "");
    }
}

TEST_CASE("a ship that holds keeps its place against a current") {
    for (const ShipSpec& spec : {brig, aheadOnly(brig)}) {
        for (const Vec2 current : {northward, eastward, southward}) {
            Regatta race(openSea());
            race.physics = {.current = current};
            const ShipId ship = race.add(spec, {}, northward);
            race.run(400);
            INFO(textOf({current}), race.story());
            CHECK(race.range(ship, [](auto fix) { return length(fix.position); }).most < 4 * spec.turnRadius);
            CHECK(race.news(ship) == "");
        }
    }
}

TEST_CASE("a ship that is released is left to the game until it has another order") {
    Regatta race(openSea());
    const ShipId ship = race.send(brig, {}, northward, {0, 400});
    race.run(20);
    REQUIRE(race.fleet.release(ship) == Status::Ok);
    const Vec2 place = race[ship].position;
    race.run(60);
    CHECK(race[ship].activity == ShipActivity::Unsteered);
    CHECK(race[ship].position == place);
    CHECK(race.news(ship) == "");
    REQUIRE(race.fleet.report(ship, {{900, 0}, southward, {}}) == Status::Ok);
    REQUIRE(race.fleet.sailTo(ship, {900, -300}) == Status::Ok);
    CHECK(race.arrives(ship, 60));
}

TEST_CASE("the rudder is positive to the ship's right, by the map's handedness") {
    for (const auto handedness : {landbake::Handedness::Left, landbake::Handedness::Right}) {
        const Vec2 right = handedness == landbake::Handedness::Left ? eastward : westward;
        Regatta race(openSea(handedness));
        const ShipId ship = race.send(aheadOnly(brig), {}, northward, right * 500);
        race.run(3);
        CHECK(race[ship].rudder > 0);
        CHECK(dot(race[ship].heading, right) > 0);
    }
}

}  // namespace baker::test
