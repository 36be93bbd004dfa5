#include "fleet/random_calls.hpp"
#include "fleet/regatta.hpp"

namespace baker::test {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// A trader, a rover and a patrol, in that order.
std::array<ShipId, 3> launchThree(Regatta& race, landbake::Harbor port = portSea()->harbors()[0]) {
    const std::array ships{race.send(brig, {-300, 100}, eastward, {500, 100}),
                           race.add(sloop, {400, 400}, southward), race.add(galleon, {100, -150}, eastward)};
    REQUIRE(race.fleet.wander(ships[1], {100, 100}, 400) == Status::Ok);
    REQUIRE(race.fleet.patrol(ships[2], port) == Status::Ok);
    return ships;
}

judge::Tracks undisturbedTracks() {
    Regatta race(portSea());
    launchThree(race);
    race.run(20);
    race.run(100);
    return race.tracks();
}

/// The calls are made under way, and must change nothing.
void checkHarmless(const std::function<void(landbake::Fleet&, ShipId ship, ShipId other)>& calls) {
    Regatta race(portSea());
    const auto ships = launchThree(race);
    race.run(20);
    calls(race.fleet, ships[0], ships[1]);
    CHECK(race.fleet.size() == 3);
    race.run(100);
    CHECK(areSame(race.tracks(), undisturbedTracks()));
}

void checkUnknown(landbake::Fleet& fleet, ShipId unknown, ShipId known) {
    for (const Status status :
         {fleet.remove(unknown), fleet.sailTo(unknown, {-50, 0}),
          fleet.patrol(unknown, portSea()->harbors()[0]), fleet.wander(unknown, {}, 300),
          fleet.follow(unknown, known, 10), fleet.follow(known, unknown, 10), fleet.chase(unknown, known, 10),
          fleet.chase(known, unknown, 10), fleet.hold(unknown), fleet.release(unknown),
          fleet.report(unknown, {{-50, 0}, northward, {}}), fleet.state(unknown).status})
        CHECK(status == Status::UnknownShip);
}

}  // namespace

TEST_CASE("a ship with a bad size, speed or rate is refused") {
    checkHarmless([](landbake::Fleet& fleet, ShipId /*ship*/, ShipId /*other*/) {
        const auto statusWith = [&](ShipSpec spec, double ShipSpec::*member, double value) {
            spec.*member = value;
            return fleet.add(spec, {-500, 0}, northward).status;
        };
        for (const double bad : {0.0, -1.0, 0.0009, 10'001.0, HUGE_VAL, notANumber}) {
            CAPTURE(bad);
            for (const auto member : {&ShipSpec::radius, &ShipSpec::speed, &ShipSpec::acceleration,
                                      &ShipSpec::braking, &ShipSpec::turnRadius})
                CHECK(statusWith(brig, member, bad) == Status::BadShip);
            CHECK(statusWith(barge, &ShipSpec::length, bad) == Status::BadShip);
            CHECK(statusWith(barge, &ShipSpec::beam, bad) == Status::BadShip);
        }
    });
}

TEST_CASE("a bad point gets a status, and changes nothing") {
    checkHarmless([](landbake::Fleet& fleet, ShipId ship, ShipId /*other*/) {
        for (const Vec2 bad : {Vec2{notANumber, 0}, {0, HUGE_VAL}, {-500'001, 0}}) {
            CHECK(fleet.add(brig, bad, northward).status == Status::BadPoint);
            CHECK(fleet.sailTo(ship, bad) == Status::BadPoint);
            CHECK(fleet.wander(ship, bad, 100) == Status::BadPoint);
            CHECK(fleet.report(ship, {bad, northward, {}}) == Status::BadPoint);
        }
    });
}

TEST_CASE("a bad heading or velocity gets a status, and changes nothing") {
    checkHarmless([](landbake::Fleet& fleet, ShipId ship, ShipId /*other*/) {
        for (const Vec2 bad : {Vec2{}, {notANumber, 1}, {1, HUGE_VAL}}) {
            CHECK(fleet.add(brig, {-500, 0}, bad).status == Status::BadHeading);
            CHECK(fleet.sailTo(ship, {-500, 0}, bad) == Status::BadHeading);
            CHECK(fleet.report(ship, {{-500, 0}, bad, {}}) == Status::BadHeading);
        }
        for (const Vec2 bad : {Vec2{notANumber, 1}, {1, -HUGE_VAL}})
            CHECK(isError(fleet.report(ship, {{-500, 0}, northward, bad})));
    });
}

TEST_CASE("a bad distance, time or budget gets a status, and changes nothing") {
    checkHarmless([](landbake::Fleet& fleet, ShipId ship, ShipId other) {
        for (const double bad : {-1.0, HUGE_VAL, notANumber}) {
            CHECK(fleet.wander(ship, {}, bad) == Status::BadAmount);
            CHECK(fleet.follow(ship, other, bad) == Status::BadAmount);
            CHECK(fleet.chase(ship, other, bad) == Status::BadAmount);
            CHECK(fleet.update(bad).status == Status::BadAmount);
            CHECK(fleet.move(bad) == Status::BadAmount);
        }
        CHECK(isError(fleet.setSearchBudget(0)));
    });
}

TEST_CASE("a harbour that is not of this world, and a ship as its own leader, are refused") {
    const Sea elsewhere(mapText(squareIsland(portMembers)));
    checkHarmless([&](landbake::Fleet& fleet, ShipId ship, ShipId /*other*/) {
        for (const landbake::Harbor bad : {elsewhere->harbors()[0], *portSea()->harbor("nowhere")}) {
            CHECK(fleet.sailTo(ship, bad) == Status::UnknownCity);
            CHECK(fleet.patrol(ship, bad) == Status::UnknownCity);
        }
        CHECK(isError(fleet.follow(ship, ship, 10)));
        CHECK(isError(fleet.chase(ship, ship, 10)));
    });
}

TEST_CASE("an id that was never given is unknown") {
    checkHarmless([](landbake::Fleet& fleet, ShipId ship, ShipId /*other*/) {
        for (const ShipId unknown : {1000U, UINT32_MAX}) checkUnknown(fleet, unknown, ship);
    });
}

TEST_CASE("the id of a ship that was removed stays unknown when others are added") {
    Regatta race(portSea());
    const ShipId kept = race.add(brig, {-900, 0}, northward);
    std::vector<ShipId> stale;
    for (int i = 0; i < 300; ++i) {
        const auto ship = race.fleet.add(brig, {-500, 0}, northward);
        REQUIRE(ship);
        REQUIRE(std::ranges::count(stale, *ship) == 0);
        if (!stale.empty()) checkUnknown(race.fleet, stale[stale.size() / 2], kept);
        CHECK(race.fleet.size() == 2);
        REQUIRE(race.fleet.remove(*ship) == Status::Ok);
        stale.push_back(*ship);
    }
    CHECK(race[kept].position == Vec2{-900, 0});
}

TEST_CASE("a fleet holds its most ships, and refuses one more") {
    Regatta race(openSea());
    const auto add = [&] {
        const std::size_t row = race.fleet.size() / 256;
        return race.fleet.add(sloop, Vec2{double(race.fleet.size() % 256), double(row)} * -100, northward);
    };
    while (race.fleet.size() <= landbake::Fleet::mostShips && add()) continue;
    CHECK(race.fleet.size() == landbake::Fleet::mostShips);
    CHECK(!add());
}

TEST_CASE("numbers at the ends of their ranges give no rudder or place that is not a number") {
    for (const double size : {0.001, 10'000.0}) {
        for (const double rate : {0.001, 10'000.0}) {
            INFO(size, " m at ", rate, " m/s");
            Regatta race(portSea());
            const ShipSpec spec{.radius = size,
                                .speed = rate,
                                .acceleration = rate,
                                .braking = rate,
                                .turnRadius = 10'000.001 - size};
            const ShipId far = race.send(spec, {499'990, -499'990}, {1e-300, 0}, {-500'000, 500'000});
            const ShipId rover = race.add(spec, {-50, 0}, {1e300, 1e300});
            REQUIRE(race.fleet.wander(rover, {-50, 0}, size < 1 ? 0 : 100'000) == Status::Ok);
            for (const double frame : {0.0, 1e-300, 0.1, 10.0, 0.1}) {
                CAPTURE(frame);
                race.frame = frame;
                for (int i = 0; i < 5; ++i) race.step();
            }
            for (const Status status : {race.fleet.update(1e300).status, race.fleet.move(1e300)})
                CHECK((status == Status::Ok || status == Status::BadAmount));
            for (const ShipId ship : {far, rover}) {
                CHECK(std::isfinite(length(race[ship].position) + length(race[ship].velocity)));
                CHECK(length(race[ship].heading) > 0);
            }
        }
    }
}

TEST_CASE("random calls give no rudder or place that is not a number") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        CHECK(RandomCalls(*portSea(), seed).run(400) == "");
    }
}

TEST_CASE("the shortest of frames teaches a slow ship nothing") {
    landbake::Fleet fleet = *landbake::Fleet::create(*openSea());
    ShipSpec slow = sloop;
    slow.speed = 0.1;
    const ShipId ship = *fleet.add(slow, {}, northward);
    REQUIRE(fleet.report(ship, {{}, northward, {}}) == Status::Ok);
    REQUIRE(fleet.update(std::numeric_limits<double>::denorm_min()));
    CHECK(fleet.state(ship)->throttle == 0);
    CHECK(fleet.state(ship)->velocity == Vec2{});
}

TEST_CASE("a ship whose leader or quarry is removed says so, and holds still") {
    for (const auto order : {&landbake::Fleet::follow, &landbake::Fleet::chase}) {
        Regatta race(openSea());
        const ShipId leader = race.send(brig, {0, 600}, northward, {0, 3000});
        const ShipId ship = race.add(brig, {}, northward);
        REQUIRE((race.fleet.*order)(ship, leader, 30) == Status::Ok);
        race.run(20);
        race.remove(leader);
        // This may take the leader's room in the fleet, and must not take its part.
        REQUIRE(race.fleet.add(brig, {900, 0}, northward));
        race.run(60);
        INFO(race.story());
        CHECK(race.news(ship) == "unreachable");
        CHECK(race[ship].activity == ShipActivity::Holding);
        CHECK(length(race[ship].velocity) < 0.05);
    }
}

TEST_CASE("ships that follow each other do not collide") {
    Regatta race(openSea());
    const ShipId one = race.add(brig, {}, northward);
    const ShipId other = race.add(sloop, {50, 300}, southward);
    REQUIRE(race.fleet.follow(one, other, 20) == Status::Ok);
    REQUIRE(race.fleet.follow(other, one, 20) == Status::Ok);
    race.run(200);
    INFO(race.story());
    CHECK(race.distance(one, race[other].position) < 150);
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that is removed in the midst of its search leaves the others theirs") {
    Regatta race(portSea());
    REQUIRE(race.fleet.setSearchBudget(1) == Status::Ok);
    const ShipId gone = race.send(brig, {-300, 50}, eastward, {500, 50});
    const ShipId kept = race.send(brig, {500, 150}, westward, {-300, 150});
    race.step();
    REQUIRE(race[gone].activity == ShipActivity::Planning);
    race.remove(gone);
    CHECK(race.arrives(kept, 160));
    CHECK(race.distance(kept, {-300, 150}) < brig.turnRadius);
    CHECK(race.news(gone) == "");
}

TEST_CASE("a fleet that is moved sails on as before") {
    checkHarmless([](landbake::Fleet& fleet, ShipId /*ship*/, ShipId /*other*/) {
        auto moved = std::make_unique<landbake::Fleet>(std::move(fleet));
        fleet = *landbake::Fleet::create(*openSea());
        CHECK(fleet.size() == 0);
        fleet = std::move(*moved);
    });
}

TEST_CASE("a fleet sails on as before when its world is moved") {
    const auto open = [](const Sea& sea) {
        return *landbake::World::fromBytes(std::as_bytes(std::span(*sea.built().land.bytes)));
    };
    landbake::World first = open(portSea());
    landbake::World second;
    Regatta race(portSea());
    race.fleet = *landbake::Fleet::create(first);
    launchThree(race, first.harbors()[0]);
    race.run(20);
    second = std::exchange(first, open(openSea()));
    race.run(100);
    CHECK(areSame(race.tracks(), undisturbedTracks()));
    CHECK(race.fleet.sailTo(race.tracks()[0].ship, second.harbors()[0]) == Status::Ok);
}

}  // namespace baker::test
