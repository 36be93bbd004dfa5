#include "fleet/regatta.hpp"

namespace baker::test {
namespace {

using landbake::Passage;

/// A wall from x = 0 to 100, with a gate at z = 0 and its ends at z = ±400.
const Sea& gatedSea() {
    static const Sea sea(
        reefs({rectangle(0, 50, 100, 400), rectangle(0, -400, 100, -50)}, {wall("gate", 45)}));
    return sea;
}

double nearestTo(const Regatta& race, ShipId ship, Vec2 point) {
    return race.range(ship, [&](auto fix) { return length(fix.position - point); }).least;
}

std::string barrierFaults(const Regatta& race, const Sea& sea) {
    return race.faults() + judge::describe(judge::groundings(race.tracks(), judge::barriersOf(*sea)));
}

/// Walls that a route east from x = -100 to 900 must wind between.
const Sea& slalomSea() {
    static const Sea sea = [] {
        std::vector<std::string> walls(5);
        for (std::size_t i = 0; i < walls.size(); ++i) {
            const double x = 200 * double(i);
            walls[i] = i % 2 == 0 ? rectangle(x, -3000, x + 20, 100) : rectangle(x, -100, x + 20, 3000);
        }
        return Sea(reefs(walls));
    }();
    return sea;
}

std::size_t stepsOfSearch(Vec2 from, Vec2 to, double clearance) {
    landbake::RouteSearch search;
    REQUIRE(search.begin(*slalomSea(),
                         {.from = from, .to = to, .clearance = clearance, .measuresWidth = false}) ==
            Status::Ok);
    std::size_t steps = 1;
    while (search.advance(1).status == Status::Searching) ++steps;
    return steps;
}

}  // namespace

TEST_CASE("a ship goes through a gate that is open, and round one that is shut") {
    for (const Passage passage : {Passage::Open, Passage::Closed}) {
        Regatta race(gatedSea());
        race.mask.passages = {&passage, 1};
        const ShipId ship = race.send(brig, {-300, 0}, eastward, {400, 0});
        INFO(race.story());
        CHECK(race.allArrive(220));
        CHECK((nearestTo(race, ship, {50, 0}) < 50) == (passage == Passage::Open));
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship plans again when a gate shuts ahead of it") {
    for (const auto& variant : {std::pair{brig, -200}, {aheadOnly(brig), -200}, {brig, 5}}) {
        const int x = variant.second;
        Regatta race(gatedSea());
        Passage passage = Passage::Open;
        race.mask.passages = {&passage, 1};
        const ShipId ship = race.send(variant.first, {-400, 0}, eastward, {400, 0});
        INFO("shut at x = ", x, race.story());
        REQUIRE(race.runUntil(100, [&] { return race[ship].position.x > x; }));
        passage = Passage::Closed;
        CHECK(race.allArrive(260));
        CHECK(race.news(ship) == "arrived");
        CHECK(barrierFaults(race, gatedSea()) == "");
    }
}

TEST_CASE("a ship whose only way shuts says so, and stops short of the gate") {
    const Sea sea(canal({wall("gate", 600)}));
    Regatta race(sea);
    Passage passage = Passage::Open;
    race.mask.passages = {&passage, 1};
    const ShipId ship = race.send(brig, {100, 0}, eastward, {800, 0});
    INFO(race.story());
    race.run(40);
    passage = Passage::Closed;
    race.run(90);
    CHECK(race.news(ship) == "unreachable");
    CHECK(race[ship].activity == ShipActivity::Holding);
    CHECK(barrierFaults(race, sea) == "");

    passage = Passage::Open;
    REQUIRE(race.fleet.sailTo(ship, {800, 0}) == Status::Ok);
    CHECK(race.arrives(ship, 120));
}

TEST_CASE("a ship passes a one-way gate from its own side alone") {
    const Sea sea(canal({wall("race", 450, R"("side": 270)")}));
    for (const auto& [from, news] : {std::pair{200.0, "arrived"}, {700.0, "unreachable"}}) {
        Regatta race(sea);
        const ShipId ship = race.send(brig, {from, 0}, {450 - from, 0}, {900 - from, 0});
        race.run(120);
        INFO(race.story());
        CHECK(race.news(ship) == news);
        CHECK(race[ship].position.x > 460);
    }
}

TEST_CASE("a ship keeps out of a hazard where the mask says so") {
    const Sea sea(reefs({rectangle(5000, 0, 5050, 50)}, {spot("whirl", "hazard", 0, R"("radius": 80)")}));
    for (const bool avoids : {false, true}) {
        Regatta race(sea);
        race.mask.avoidHazards = avoids;
        const ShipId ship = race.send(brig, {-300, 0}, eastward, {300, 0});
        INFO(race.story());
        CHECK(race.allArrive(130));
        CHECK((nearestTo(race, ship, {}) > 80 + brig.radius) == avoids);
    }
}

TEST_CASE("a ship goes round an obstacle that is put in its way") {
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig)}) {
        Regatta race(openSea());
        const ShipId ship = race.send(spec, {-500, 0}, eastward, {300, 0});
        INFO(race.story());
        REQUIRE(race.runUntil(100, [&] { return race[ship].position.x > -160; }));
        REQUIRE(race.obstacles.putCircle(7, {}, 60) == Status::Ok);
        CHECK(race.allArrive(130));
        CHECK(nearestTo(race, ship, {}) > 60 + spec.radius);
    }
}

TEST_CASE("a ship keeps clear of an obstacle that moves in every frame") {
    for (const Vec2 drift : {northward * 2, southward * 2, westward * 2, eastward * 2}) {
        Regatta race(openSea());
        const ShipId ship = race.send(brig, {-400, 0}, eastward, {500, 0});
        const auto centreAt = [&](double time) { return drift * (time - 54); };
        INFO(textOf({drift}), race.story());
        CHECK(race.runUntil(200, [&] {
            return race.obstacles.putCircle(7, centreAt(race.now()), 50) == Status::Ok &&
                   race.news(ship) == "arrived";
        }));
        CHECK(race.range(ship, [&](auto fix) { return length(fix.position - centreAt(fix.time)); }).least >
              50 + brig.radius);
    }
}

TEST_CASE("a ship sails out of an obstacle that was put on it") {
    Regatta race(openSea());
    const ShipId ship = race.send(brig, {}, eastward, {500, 0});
    race.run(10);
    REQUIRE(race.obstacles.putCircle(7, race[ship].position, 40) == Status::Ok);
    INFO(race.story());
    CHECK(race.allArrive(150));
    CHECK(race.news(ship) == "arrived");
}

TEST_CASE("a ship goes round dear water, and through water that costs little more") {
    for (const double cost : {1.02, 10.0}) {
        Regatta race(openSea());
        REQUIRE(race.obstacles.putCircle(7, {}, 150, cost) == Status::Ok);
        const ShipId ship = race.send(brig, {-400, 0}, eastward, {400, 0});
        INFO(cost, race.story());
        CHECK(race.allArrive(150));
        CHECK((nearestTo(race, ship, {}) > 140) == (cost > 2));
    }
}

TEST_CASE("a ship goes round dear water that is put in its way") {
    Regatta race(openSea());
    const ShipId ship = race.send(brig, {-900, 0}, eastward, {400, 0});
    race.run(20);
    REQUIRE(race.obstacles.putCircle(7, {}, 150, 10) == Status::Ok);
    INFO(race.story());
    CHECK(race.allArrive(220));
    CHECK(nearestTo(race, ship, {}) > 140);
}

TEST_CASE("searches keep within their budget, and every ship gets its route") {
    for (const std::size_t budget : {1U, 5U, 40U}) {
        Regatta race(slalomSea());
        REQUIRE(race.fleet.setSearchBudget(budget) == Status::Ok);
        std::vector<ShipId> ships;
        std::size_t leastSteps = SIZE_MAX;
        for (int i = 0; i < 20; ++i) {
            const Vec2 from{-300, 60.0 * i - 600};
            const Vec2 to{1200, from.z};
            ships.push_back(race.send(sloop, from, eastward, to));
            // The clearance that the fleet asks for is its own affair.
            for (const double clearance : {3, 5, 8, 15})
                leastSteps = std::min(leastSteps, stepsOfSearch(from, to, clearance));
        }
        REQUIRE(leastSteps >= 5);
        std::size_t routed = 0;
        for (std::size_t updates = 1; routed < ships.size(); ++updates) {
            race.step();
            routed = std::size_t(std::ranges::count_if(
                ships, [&](ShipId ship) { return race[ship].activity != ShipActivity::Planning; }));
            REQUIRE(routed * leastSteps <= updates * budget);
            REQUIRE(race.now() < 600);
        }
        INFO("a budget of ", budget, race.story());
        CHECK(race.allArrive(700));
    }
}

TEST_CASE("routes that are straight count against the budget too") {
    Regatta race(openSea());
    std::vector<ShipId> ships(100);
    for (std::size_t i = 0; i < ships.size(); ++i)
        ships[i] = race.send(sloop, {0, 40.0 * double(i)}, eastward, {500, 40.0 * double(i)});
    const auto planning = [&] {
        return std::ranges::count_if(
            ships, [&](ShipId ship) { return race[ship].activity == ShipActivity::Planning; });
    };
    race.step();
    race.step();
    CHECK(planning() >= 80);
    race.run(1);
    CHECK(planning() == 0);
}

TEST_CASE("a ship that has a new order in every frame does not use up the others' searches") {
    Regatta race(slalomSea());
    REQUIRE(race.fleet.setSearchBudget(2) == Status::Ok);
    const ShipId fickle = race.add(sloop, {-300, -500}, eastward);
    const ShipId steady = race.send(sloop, {-300, 0}, eastward, {1200, 0});
    Dice dice(1);
    CHECK(race.runUntil(60, [&] {
        return race.fleet.sailTo(fickle, {1200, dice.between(-900, 900)}) == Status::Ok &&
               race[steady].position.x > -250;
    }));
}

TEST_CASE("an obstacle that moves in every frame does not keep a slow search from ending") {
    Regatta race(slalomSea());
    REQUIRE(race.fleet.setSearchBudget(2) == Status::Ok);
    const ShipId ship = race.send(sloop, {-300, 0}, eastward, {1200, 0});
    INFO(race.story());
    CHECK(race.runUntil(400, [&] {
        return race.obstacles.putCircle(7, {-1000, race.now()}, 30) == Status::Ok &&
               race.news(ship) == "arrived";
    }));
    CHECK(race.faults() == "");
}

}  // namespace baker::test
