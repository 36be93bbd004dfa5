#include "fleet/regatta.hpp"

namespace baker::test {
namespace {

/// A strait of 600 m runs east from the origin, and the way round is 6 km.
std::string straitMap(double width) {
    return reefs({rectangle(0, width / 2, 600, 3000), rectangle(0, -3000, 600, -width / 2)});
}

/// How far to the side of the other the first is, at each fix until they are abreast.
Interval sideUntilAbreast(const judge::Track& first, const judge::Track& other, Vec2 ahead, Vec2 side) {
    Interval offsets;
    for (std::size_t i = 0; i < first.fixes.size(); ++i) {
        const Vec2 offset = first.fixes[i].position - other.fixes[i].position;
        if (dot(offset, ahead) > 0) break;
        offsets = {std::min(offsets.least, dot(offset, side)), std::max(offsets.most, dot(offset, side))};
    }
    return offsets;
}

void checkHeadOn(landbake::Handedness handedness, const ShipSpec& spec, Vec2 ahead) {
    const Vec2 right = leftOf(ahead) * (handedness == landbake::Handedness::Left ? -1 : 1);
    Regatta race(openSea(handedness));
    const ShipId one = race.send(spec, ahead * -300, ahead, ahead * 400);
    const ShipId other = race.send(brig, ahead * 300, ahead * -1, ahead * -400);
    INFO(race.story());
    CHECK(race.allArrive(150));
    const Interval offsets = sideUntilAbreast(race.track(one), race.track(other), ahead, right);
    CHECK(offsets.least > -0.5);
    CHECK(offsets.most > spec.radius + brig.radius);
    CHECK(race.faults() == "");
}

}  // namespace

TEST_CASE("ships that meet head-on each keep to their right, on a map of either handedness") {
    for (const auto handedness : {landbake::Handedness::Left, landbake::Handedness::Right}) {
        for (const ShipSpec& spec : threeSizes) {
            for (const double degrees : {0, 90, 217}) checkHeadOn(handedness, spec, bearing(degrees));
        }
    }
}

TEST_CASE("ships that meet nearly head-on, or cross at any angle, keep clear") {
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig), barge}) {
        for (const double degrees : {20, 60, 90, 135, 175, 185, 270}) {
            Regatta race(openSea());
            race.send(spec, southward * 300, northward, northward * 300);
            race.send(spec, bearing(degrees) * -300, bearing(degrees), bearing(degrees) * 300);
            INFO(spec.radius, " m at ", degrees, race.story());
            CHECK(race.allArrive(2 * 600 / spec.speed));
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("twelve ships that all cross one point keep clear") {
    Regatta race(openSea());
    for (std::size_t i = 0; i < 12; ++i) {
        const Vec2 way = bearing(30 * double(i));
        const ShipSpec& spec = threeSizes[i % 3];
        race.send(spec, way * (-50 * spec.speed), way, way * 600);
    }
    INFO(race.story());
    CHECK(race.allArrive(300));
    CHECK(race.faults() == "");
}

TEST_CASE("a fast ship overtakes a slow one, in the open and in a channel") {
    const Sea channel(straitMap(90));
    for (const Sea* sea : {&openSea(), &channel}) {
        Regatta race(*sea);
        const ShipId slow = race.send(galleon, {50, 0}, eastward, {1500, 0});
        const ShipId fast = race.send(sloop, {-50, 0}, eastward, {1700, 0});
        INFO(race.story());
        REQUIRE(race.runUntil(150, [&] { return race[slow].position.x > 600; }));
        CHECK(race[fast].position.x > 650);
        CHECK(race.allArrive(200));
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a fast ship stays behind a slow one where there is no room to overtake") {
    const Sea sea(straitMap(22));
    Regatta race(sea);
    ShipSpec slow = brig;
    slow.speed = 4;
    race.send(slow, {-60, 0}, eastward, {900, 0});
    race.send(brig, {-260, 0}, eastward, {1100, 0});
    INFO(race.story());
    CHECK(race.allArrive(300));
    CHECK(race.faults() == "");
}

TEST_CASE("two ships take turns in a strait too narrow for both") {
    const Sea sea(straitMap(22));
    for (const ShipSpec& spec : {brig, aheadOnly(brig)}) {
        Regatta race(sea);
        const ShipId one = race.send(spec, {-300, 0}, eastward, {1000, 0});
        const ShipId other = race.send(spec, {900, 0}, westward, {-400, 0});
        INFO(race.story());
        CHECK(race.runUntil(150, [&] {
            return race[one].activity == ShipActivity::Waiting ||
                   race[other].activity == ShipActivity::Waiting;
        }));
        CHECK(race.allArrive(450));
        CHECK(race.news(one) + ", " + race.news(other) == "arrived, arrived");
        CHECK(race.faults() == "");
    }
}

TEST_CASE("several ships from each side take turns in a long strait") {
    const Sea sea(straitMap(30));
    for (const auto& sizes : {std::array{galleon, galleon, galleon}, threeSizes}) {
        Regatta race(sea);
        for (std::size_t i = 0; i < 4; ++i) {
            const double back = 200 + 70 * double(i);
            const double z = 80 * double(i) - 120;
            race.send(sizes[i % 3], {-back, z}, eastward, {1200, z});
            race.send(sizes[(i + 1) % 3], {600 + back, z}, westward, {-600, z});
        }
        INFO(race.story());
        CHECK(race.allArrive(1000));
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a stream of ships from one side does not keep the other side waiting for good") {
    const Sea sea(straitMap(22));
    Regatta race(sea);
    for (int i = 0; i < 16; ++i) race.send(brig, {-100 - 350.0 * i, 0}, eastward, {1300, 60.0 * i - 450});
    const ShipId lone = race.send(brig, {1000, 0}, westward, {-300, 300});
    INFO(race.story());
    // The stream takes 800 s to pass.
    CHECK(race.arrives(lone, 550));
    CHECK(race.faults() == "");
}

TEST_CASE("a strait is free again when the ship in it is removed") {
    const Sea sea(straitMap(22));
    Regatta race(sea);
    const ShipId first = race.send(brig, {-100, 0}, eastward, {1000, 0});
    const ShipId second = race.send(brig, {900, 0}, westward, {-400, 0});
    INFO(race.story());
    REQUIRE(race.runUntil(100, [&] { return race[first].position.x > 300; }));
    race.remove(first);
    CHECK(race.arrives(second, 220));
    CHECK(race.faults() == "");
}

TEST_CASE("ships spread over berths off a busy port, and can all leave") {
    const landbake::Harbor port = portSea()->harbors()[0];
    Regatta race(portSea());
    std::map<ShipId, Vec2> homes;
    for (std::size_t i = 0; i < 12; ++i) {
        const Vec2 home = Vec2{100, 100} + bearing(30 * double(i)) * 600;
        homes[race.send(threeSizes[i % 3], home, northward, port)] = home;
    }
    INFO(race.story());
    CHECK(race.allArrive(400));
    race.run(60);
    for (const auto& [ship, home] : homes) {
        CHECK(race.news(ship) == "arrived");
        CHECK(race.distance(ship, port.spawn().value()) < 250);
        CHECK(length(race[ship].velocity) < 0.05);
        REQUIRE(race.fleet.sailTo(ship, home) == Status::Ok);
    }
    race.run(400);
    for (const auto& [ship, home] : homes) CHECK(race.news(ship) == "arrived arrived");
    CHECK(race.faults() == "");
}

TEST_CASE("ships that are sent to one point take the nearest places that are free") {
    Regatta race(openSea());
    const ShipId there = race.addPlayer(galleon, {}, northward, 0);
    std::vector<ShipId> ships(5);
    for (std::size_t i = 0; i < ships.size(); ++i)
        ships[i] = race.send(brig, bearing(72 * double(i)) * 300, northward, {0, 0});
    INFO(race.story());
    CHECK(race.allArrive(200));
    race.run(30);
    for (const ShipId ship : ships) CHECK(race.distance(ship, race[there].position) < 4 * brig.turnRadius);
    CHECK(race.faults() == "");
}

TEST_CASE("a ship gives way to one that the fleet does not steer") {
    for (const ShipSpec& spec : {sloop, galleon, aheadOnly(brig)}) {
        for (const double degrees : {0, 45, 90, 135, 180, 225, 270}) {
            Regatta race(openSea());
            // If neither gave way, they would meet at the origin after 50 s.
            const double run = spec.speed * (50 - spec.speed / (2 * spec.acceleration));
            race.send(spec, southward * run, northward, northward * 400);
            race.addPlayer(brig, bearing(degrees) * -650, bearing(degrees), 13);
            INFO(spec.radius, " m at ", degrees, race.story());
            CHECK(race.allArrive(200));
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a ship goes round a long hull that lies across its way") {
    Regatta race(openSea());
    ShipSpec tanker = barge;
    tanker.length = 200;
    race.addPlayer(tanker, {}, eastward, 0);
    race.send(brig, {10, -300}, northward, {10, 300});
    INFO(race.story());
    CHECK(race.allArrive(180));
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that holds gives way, and goes back to its place") {
    for (const double degrees : {0, 90, 180}) {
        Regatta race(openSea());
        const ShipId ship = race.add(brig, {}, northward);
        race.addPlayer(brig, bearing(degrees) * -300, bearing(degrees), 6);
        race.run(200);
        INFO(degrees, race.story());
        CHECK(race.distance(ship, {}) < brig.turnRadius);
        CHECK(race.news(ship) == "");
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship keeps out of a strait while the player comes through it") {
    const Sea sea(straitMap(22));
    Regatta race(sea);
    race.addPlayer(brig, {550, 0}, westward, 6);
    race.send(brig, {-250, 0}, eastward, {900, 0});
    INFO(race.story());
    CHECK(race.allArrive(450));
    CHECK(race.faults() == "");
}

TEST_CASE("ships that were put on top of each other part") {
    Regatta race(openSea());
    race.send(brig, {}, northward, {-100, 400});
    race.send(brig, {}, northward, {100, 400});
    INFO(race.story());
    race.run(30);
    race.forgetTracks();
    CHECK(race.allArrive(120));
    CHECK(race.faults() == "");
}

}  // namespace baker::test
