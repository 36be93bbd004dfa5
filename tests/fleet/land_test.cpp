#include "fleet/regatta.hpp"

namespace baker::test {
namespace {

/// An inlet 30 m wide runs east from (0, 0) to (300, 0).
const Sea& inletSea() {
    static const Sea sea(reefs(
        {textOf({{0, -200}, {400, -200}, {400, 200}, {0, 200}, {0, 15}, {300, 15}, {300, -15}, {0, -15}})}));
    return sea;
}

/// A channel runs east from (0, 0) to (400, 0), and then north to (400, 400). Its banks reach `far` beyond
/// it, and all is times `scale`.
std::string elbowMap(double width, double scale = 1, double far = 1500) {
    const double half = width / 2;
    std::vector<Vec2> outer = {{0, -far},         {400 + far, -far},   {400 + far, 400},
                               {400 + half, 400}, {400 + half, -half}, {0, -half}};
    std::vector<Vec2> inner = {{0, half},   {400 - half, half}, {400 - half, 400},
                               {-far, 400}, {-far, 300},        {0, 300}};
    for (Vec2& point : outer) point = point * scale;
    for (Vec2& point : inner) point = point * scale;
    return reefs({textOf(outer), textOf(inner)});
}

/// Two ships that meet in the elbow of a channel 120 m wide.
void meetInElbow(Regatta& race, const ShipSpec& spec, double scale = 1) {
    race.send(spec, Vec2{-100, 0} * scale, eastward, Vec2{400, 600} * scale);
    race.send(spec, Vec2{400, 500} * scale, southward, Vec2{-200, 0} * scale);
    INFO(race.story());
    CHECK(race.allArrive(2 * 1100 * scale / spec.speed));
    CHECK(race.faults() == "");
}

}  // namespace

TEST_CASE("a ship slows for a turn, and not on the straight") {
    const Sea sea(elbowMap(50));
    for (const ShipSpec& spec : {brig, aheadOnly(brig)}) {
        Regatta race(sea);
        const ShipId ship = race.send(spec, {-200, 0}, eastward, {400, 600});
        INFO(race.story());
        CHECK(race.allArrive(220));
        const auto slowestNear = [&](Vec2 place) {
            return race
                .range(ship, [&](auto fix) { return length(fix.position - place) < 50 ? fix.speed : 99; })
                .least;
        };
        CHECK(Interval{0.95 * spec.speed, 1.001 * spec.speed}.has(slowestNear({150, 0})));
        CHECK(slowestNear({400, 0}) < 0.9 * spec.speed);
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship that cannot go astern keeps out of a dead end") {
    Regatta race(inletSea());
    const ShipId ship = race.send(aheadOnly(brig), {-300, 0}, eastward, {250, 0});
    INFO(race.story());
    race.run(150);
    CHECK(race.range(ship, [](auto fix) { return fix.position.x; }).most < 0);
    CHECK(race.news(ship) == "unreachable");
    REQUIRE(race.fleet.sailTo(ship, {-300, 300}) == Status::Ok);
    CHECK(race.arrives(ship, 150));
    CHECK(race.faults() == "");
}

TEST_CASE("a rover that cannot go astern keeps out of a dead end in its circle") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Regatta race(inletSea(), seed);
        const ShipId ship = race.add(aheadOnly(brig), {-100, 0}, westward);
        REQUIRE(race.fleet.wander(ship, {50, 0}, 220) == Status::Ok);
        race.run(1200);
        INFO("seed ", seed, race.story());
        CHECK(race.faults() + judge::describe(judge::stuckShips(race.tracks())) == "");
    }
}

TEST_CASE("a ship that cannot go astern does not follow another into a dead end") {
    Regatta race(inletSea());
    const ShipId leader = race.send(sloop, {-200, 0}, eastward, {270, 0});
    const ShipId follower = race.add(aheadOnly(brig), {-300, 0}, eastward);
    REQUIRE(race.fleet.follow(follower, leader, 30) == Status::Ok);
    race.run(200);
    INFO(race.story());
    CHECK(race[leader].position.x > 200);
    CHECK(race.range(follower, [](auto fix) { return fix.position.x; }).most < 0);
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that cannot go astern keeps out of a bend that is too tight for it") {
    const Sea sea(elbowMap(30));
    ShipSpec spec = aheadOnly(brig);
    spec.turnRadius = 120;
    Regatta race(sea);
    race.send(spec, {-400, 0}, eastward, {400, 700});
    INFO(race.story());
    CHECK(race.allArrive(900));
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that cannot go astern passes a strait that it could not turn in") {
    const Sea sea(reefs({rectangle(0, 15, 300, 1500), rectangle(0, -1500, 300, -15)}));
    Regatta race(sea);
    race.send(aheadOnly(brig), {-200, 150}, eastward, {500, -150});
    INFO(race.story());
    CHECK(race.allArrive(160));
    CHECK(race.faults() == "");
}

TEST_CASE("a ship that can go astern enters a dead end, and backs out of it") {
    for (const ShipSpec& spec : {brig, galleon, barge}) {
        Regatta race(inletSea());
        const ShipId ship = race.send(spec, {-300, 40}, eastward, {200, 0});
        INFO(spec.radius, race.story());
        CHECK(race.allArrive(240));
        CHECK(race.distance(ship, {200, 0}) < spec.turnRadius);
        REQUIRE(race.fleet.sailTo(ship, {-300, 100}) == Status::Ok);
        CHECK(race.arrives(ship, 400));
        CHECK(race.range(ship, [](auto fix) { return fix.speed; }).least < -1);
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship backs out of a dead end while another wants to go in") {
    Regatta race(inletSea());
    race.send(brig, {250, 0}, eastward, {-300, 100});
    race.send(galleon, {-200, 0}, eastward, {250, 0});
    INFO(race.story());
    CHECK(race.allArrive(450));
    CHECK(race.faults() == "");
}

TEST_CASE("ships thread their way through skerries") {
    for (unsigned seed = 0; seed < seaCount(4); ++seed) {
        Dice dice(seed);
        std::vector<std::string> rocks(60);
        for (std::string& rock : rocks) {
            const Vec2 centre{dice.between(0, 700), dice.between(0, 700)};
            std::vector<Vec2> ring;
            for (const double degrees : {0, 72, 144, 216, 288})
                ring.push_back(centre + bearing(degrees) * dice.between(6, 35));
            rock = textOf(ring);
        }
        const Sea sea(reefs(rocks));
        Regatta race(sea);
        for (std::size_t i = 0; i < 12; ++i) {
            const Vec2 way = bearing(30 * double(i));
            race.send(std::array{sloop, brig, galleon, aheadOnly(brig), barge}[i % 5],
                      Vec2{350, 350} - way * 650, way, Vec2{350, 350} + way * 750);
        }
        INFO("seed ", seed, race.story());
        CHECK(race.allArrive(700));
        CHECK(race.faults() == "");
    }
}

TEST_CASE("a ship that starts with its bow to a shore gets away without touching it") {
    for (const ShipSpec& spec : threeSizes) {
        for (const double degrees : {45, 90, 120}) {
            Regatta race(portSea());
            race.send(spec, {-spec.radius - 2, 100}, bearing(degrees), {400, 100});
            INFO(spec.radius, " m on ", degrees, race.story());
            CHECK(race.allArrive(220));
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a ship gets itself off a shore that it was pushed onto") {
    for (const double x : {-4, 3}) {
        for (const double degrees : {0, 45, 90, 200, 270}) {
            Regatta race(portSea());
            const ShipId ship = race.send(brig, {-100, 100}, northward, {-300, 400});
            race.run(5);
            REQUIRE(race.fleet.report(ship, {{x, 100}, bearing(degrees), {}}) == Status::Ok);
            race.forgetTracks();
            INFO("from x = ", x, " on ", degrees, race.story());
            CHECK(race.runUntil(60, [&] { return race[ship].position.x < -brig.radius - 1; }));
            CHECK(race.range(ship, [](auto fix) { return fix.position.x; }).most < x + brig.radius);
            race.forgetTracks();
            CHECK(race.allArrive(150));
            CHECK(race.news(ship) == "arrived");
            CHECK(race.faults() == "");
        }
    }
}

TEST_CASE("a ship that cannot go astern sails off a shore that it lies along") {
    Regatta race(portSea());
    const ShipId ship = race.send(aheadOnly(brig), {-4, 50}, bearing(5), {-300, -200});
    INFO(race.story());
    CHECK(race.allArrive(150));
    CHECK(race.range(ship, [](auto fix) { return fix.position.x; }).most < -3);
}

TEST_CASE("a ship that holds gets itself off a shore too") {
    Regatta race(portSea());
    const ShipId ship = race.add(brig, {-3, 100}, eastward);
    race.run(60);
    INFO(race.story());
    CHECK(race[ship].position.x < -brig.radius);
}

TEST_CASE("a long hull passes a strait that is narrower than its length") {
    const Sea sea(reefs({rectangle(0, 15, 200, 1500), rectangle(0, -1500, 200, -15)}));
    for (const double z : {0, 200}) {
        Regatta race(sea);
        race.send(barge, {-300, z}, eastward, {500, -z});
        INFO(race.story());
        CHECK(race.allArrive(300));
        CHECK(race.faults() == "");
    }
}

TEST_CASE("long hulls keep bow and stern off land and each other in a bend") {
    const Sea sea(elbowMap(120));
    Regatta race(sea);
    meetInElbow(race, barge);
}

TEST_CASE("a long hull that lies along a shore leaves it without swinging its stern onto it") {
    Regatta race(portSea());
    race.send(barge, {-6, 100}, northward, {-400, 100});
    INFO(race.story());
    CHECK(race.allArrive(200));
    CHECK(race.faults() == "");
}

TEST_CASE("very small ships sail as others do") {
    const Sea sea(elbowMap(120, 0.02));
    Regatta race(sea);
    meetInElbow(race, {.radius = 0.1, .speed = 0.5, .acceleration = 0.3, .braking = 0.5, .turnRadius = 0.5},
                0.02);
}

TEST_CASE("very large ships sail as others do") {
    const Sea sea(elbowMap(120, 25, 400));
    Regatta race(sea);
    race.frame = 0.1;
    meetInElbow(race, {.radius = 150, .speed = 12, .acceleration = 0.05, .braking = 0.06, .turnRadius = 700},
                25);
}

TEST_CASE("ships sail at any length of frame from 1/144 s to 0.25 s") {
    const Sea sea(elbowMap(120));
    for (const double frame : {1.0 / 144, 1.0 / 60, 0.1, 0.25}) {
        for (const ShipSpec& spec : threeSizes) {
            INFO(spec.radius, " m at ", frame, " s");
            Regatta race(sea);
            race.frame = frame;
            meetInElbow(race, spec);
        }
    }
}

TEST_CASE("ships sail when each frame has another length, and some have none") {
    const Sea sea(elbowMap(120));
    Regatta race(sea);
    const ShipId one = race.send(sloop, {-100, 0}, eastward, {400, 600});
    const ShipId other = race.send(brig, {400, 500}, southward, {-200, 0});
    Dice dice(1);
    INFO(race.story());
    CHECK(race.runUntil(250, [&] {
        race.frame = dice.below(10) == 0 ? 0 : dice.scale(1.0 / 144, 0.25);
        return race.news(one) == "arrived" && race.news(other) == "arrived";
    }));
    CHECK(race.faults() == "");
}

TEST_CASE("ships that the game moves put up with a current, and with a turning radius that is 20% off") {
    const Sea sea(elbowMap(120));
    for (const ShipPhysics& physics :
         {ShipPhysics{}, {{0.6, -0.8}, 1.2}, {{-0.7, 0.7}, 0.8}, {{-0.8, -0.6}, 1.2}}) {
        for (const ShipSpec& spec : threeSizes) {
            INFO(spec.radius, " m in a current of ", textOf({physics.current}));
            Regatta race(sea);
            race.physics = physics;
            meetInElbow(race, spec);
        }
    }
}

}  // namespace baker::test
