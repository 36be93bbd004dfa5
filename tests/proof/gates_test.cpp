#include "support/brute_force.hpp"
#include "support/canal.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::Mask;
using landbake::Passage;
using landbake::Status;

std::vector<Vec2> maskedRoute(const Sea& sea, const Mask& mask, Vec2 from, Vec2 to) {
    landbake::Scratch scratch;
    const landbake::Route route = *sea->route(scratch, mask, from, to);
    return {route.points.begin(), route.points.end()};
}

/// Islands and barriers that overlap and share edges, with some of the barriers closed.
struct Maze {
    Maze(unsigned seed, double clearance) : dice(seed), frame(frameFor(seed, 20)) {
        std::vector<std::string> islands, closed, barriers;
        for (int i = 0; i < 12; ++i) {
            const std::string id = "n" + std::to_string(i);
            const std::string polygon = anyPolygon(seed % 2 == 0);
            const bool isClosed = i < 5 || dice.below(3) > 0;
            if (isClosed) closed.push_back(islandText(id, "Reef", polygon));
            if (i < 5) {
                islands.push_back(closed.back());
                continue;
            }
            barriers.push_back(
                fmt::format(R"({{"id": "{}", "kind": "barrier", "polygon": {}}})", id, polygon));
            passages.push_back(isClosed ? Passage::Closed : Passage::Open);
        }
        text = fmt::format(
            R"({{"settings": {{"routes": {{"clearances": [{}]}}}}, "islands": [{}], "features": [{}]}})",
            clearance, fmt::join(islands, ","), fmt::join(barriers, ","));
        asLand =
            build(mapText(fmt::to_string(fmt::join(closed, ",")), R"({"routes": {"clearances": []}})")).map;
    }

    std::string anyPolygon(bool isOnLattice) {
        const auto upTo = [&](int low, int high) {
            return isOnLattice ? dice.count(low, high) : dice.between(low, high);
        };
        const double width = upTo(1, 7);
        const double depth = upTo(1, 8 - int(width));
        const double x = upTo(0, 9);
        const double z = upTo(0, 9);
        std::vector ring = {frame.at(x, z), frame.at(x + width, z), frame.at(x + width, z + depth),
                            frame.at(x, z + depth)};
        if (dice.below(2) == 0) ring.erase(ring.begin() + dice.count(0, 3));
        return textOf(ring);
    }

    Dice dice;
    Frame frame;
    std::string text;
    std::vector<Passage> passages;
    Map asLand;  ///< With an island for each closed barrier.
};

/// Says whether the two points were fit for a route.
bool compareRoute(const Sea& sea, const Mask& mask, const BruteForce& truth, Vec2 from, Vec2 to,
                  double clearance) {
    if (std::min(truth.shoreDistance(from), truth.shoreDistance(to)) < 1.3 * clearance + 0.1) return false;
    const std::vector<Vec2> route = maskedRoute(sea, mask, from, to);
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (clearance > 0) CHECK(truth.gap(route[i - 1], route[i]) >= clearance - 0.002);
    }
    // Corners are rounded by straight pieces, which keep a little more than the clearance.
    const double roomy = truth.shortestWay(from, to, 1.1 * clearance + 0.01);
    CHECK((route.empty() ? INFINITY : lengthOf(route)) <= roomy + 0.1);
    if (!route.empty())
        CHECK(lengthOf(route) >= truth.shortestWay(from, to, std::max(0.98 * clearance, 0.002)) - 0.2);
    return true;
}

}  // namespace

TEST_CASE("with a mask, closed barriers are as land is to brute force") {
    int routes = 0;
    for (unsigned seed = 0; seed < seaCount(18); ++seed) {
        CAPTURE(seed);
        const double clearance = seed % 3 == 0 ? 0 : 4;
        Maze maze(seed, clearance);
        const Sea sea(maze.text);
        const BruteForce truth(maze.asLand);
        const Mask mask{maze.passages};
        for (int i = 0; i < 100; ++i) {
            const Vec2 from = maze.frame.anywhere(maze.dice);
            const Vec2 to = maze.frame.anywhere(maze.dice);
            CAPTURE(from);
            CAPTURE(to);
            const std::optional<double> share = truth.firstLand(from, to);
            CHECK(*sea->segmentBlocked(mask, from, to) == share.has_value());
            CHECK(*sea->segmentBlocked(mask, from, to, 7) == (truth.gap(from, to) < 7));
            CHECK(std::abs(sea->raycast(mask, from, to)->distance - share.value_or(0) * length(to - from)) <
                  0.002);
            if (i < 10) routes += compareRoute(sea, mask, truth, from, to, clearance) ? 1 : 0;
        }
    }
    CHECK(routes > 40);
}

TEST_CASE("with no mask, features do not count; with an empty one, they stand as in a new game") {
    const Sea sea(
        canal({wall("gate", 400, R"("on": "hit")"), wall("mirage", 200, R"("preset": "illusion")")}));
    CHECK(sea.route({100, 0}, {800, 0}).size() == 2);
    CHECK_FALSE(*sea->segmentBlocked({100, 0}, {800, 0}));
    CHECK(maskedRoute(sea, {}, {100, 0}, {800, 0}).empty());
    CHECK(maskedRoute(sea, {}, {100, 0}, {398, 0}).size() == 2);
    const auto contact = sea->raycast({}, {100, 0}, {800, 0});
    CHECK(contact->feature.id() == "gate");
    CHECK(contact->point == Vec2{400, 0});
    CHECK(contact->normal == Vec2{-1, 0});
    const std::vector open = {Passage::Open};
    CHECK(maskedRoute(sea, {open}, {100, 0}, {800, 0}).size() == 2);
    CHECK(sea->raycast({open}, {100, 0}, {950, 0})->island.id() == "banks");
}

TEST_CASE("with no clearance, a barrier is not passed where it touches the shore") {
    const std::string capes = islandText("north", "Reef", "[[0, 10], [50, 300], [-50, 300]]") + "," +
                              islandText("south", "Reef", "[[0, -10], [-50, -100], [50, -100]]");
    const Sea sea(
        R"({"settings": {"routes": {"clearances": [0]}}, "islands": [)" + capes +
        R"(], "features": [{"id": "gate", "kind": "barrier", "polygon": [[0, 10], [-1, 0], [0, -10], [1, 0]]}]})");
    CHECK(lengthOf(sea.route({-50, 20}, {50, 20})) == doctest::Approx(2 * std::hypot(50, 10)));
    CHECK(lengthOf(maskedRoute(sea, {}, {-50, 20}, {50, 20})) == doctest::Approx(340));
}

TEST_CASE("a one-way passage stops only what comes from the wrong side") {
    const Sea sea(canal({wall("race", 400, R"("side": 270)")}));
    CHECK(maskedRoute(sea, {}, {100, 0}, {800, 20}).size() == 2);
    CHECK(maskedRoute(sea, {}, {800, 20}, {100, 0}).empty());
    CHECK_FALSE(*sea->segmentBlocked({}, {100, 0}, {800, 0}));
    CHECK(sea->raycast({}, {800, 0}, {100, 0})->point == Vec2{410, 0});
}

TEST_CASE("a route avoids hazards when told to, while they are on") {
    const Sea sea(canal({spot("pool", "hazard", 400, R"("radius": 20, "damage": 5)")}));
    CHECK(maskedRoute(sea, {}, {100, 0}, {800, 0}).size() == 2);
    const std::vector<Vec2> round = maskedRoute(sea, {{}, true}, {100, 0}, {800, 0});
    CHECK(lengthOf(round) == doctest::Approx(701.8).epsilon(0.001));
    const std::vector off = {Passage::Open};
    CHECK(maskedRoute(sea, {off, true}, {100, 0}, {800, 0}).size() == 2);
    landbake::Scratch scratch;
    CHECK(sea->route(scratch, {{}, true}, Vec2{100, 0}, Vec2{400, 0}).status == Status::Unreachable);
}

TEST_CASE("a mover's place and velocity are a function of time") {
    const std::string path = R"("path": [[130, 0], [130, 40]], "speed": 10, "wait": 1)";
    const Sea sea(
        canal({spot("shuttle", "mover", 100, path), spot("loop", "mover", 100, path + R"(, "mode": "loop")"),
               spot("once", "mover", 100, path + R"(, "mode": "once")")}));
    const auto pose = [&](const char* id, double seconds) { return sea->feature(id)->poseAt(seconds); };
    CHECK(pose("shuttle", 0.5).velocity == Vec2{});
    CHECK(isNear(pose("shuttle", 2).position, {110, 0}));
    CHECK(isNear(pose("shuttle", 2).velocity, {10, 0}));
    CHECK(isNear(pose("shuttle", 11).position, {130, 30}));
    CHECK(isNear(pose("shuttle", 18 * 1000 + 2).position, {110, 0}));
    CHECK(isNear(pose("loop", 11).velocity, {-6, -8}));
    CHECK(isNear(pose("loop", 15 + 2).position, {110, 0}));
    CHECK(isNear(pose("once", 1000).position, {130, 40}));
    CHECK(pose("once", 1000).velocity == Vec2{});
}

TEST_CASE("a surface has the figures of its preset, unless it gives its own") {
    const Sea sea(canal({spot("a", "surface", 100), spot("b", "surface", 200, R"("preset": "ice")"),
                         spot("c", "surface", 300, R"("preset": "mud", "tag": "tar")"),
                         spot("d", "surface", 400, R"("preset": "bouncy")")}));
    std::string all;
    for (const double x : {100, 200, 300, 400}) {
        const landbake::Feature surface = *sea->surfaceAt({x, 1});
        all += fmt::format("{} {} {}, ", surface.tag(), surface.rules().friction, surface.rules().bounce);
    }
    CHECK(all == "stone 0.4 0, ice 0.02 0, tar 0.8 0, bouncy 0 0.6, ");
    CHECK(sea->surfaceAt({150, 0}).status == Status::None);
}

}  // namespace baker::test
