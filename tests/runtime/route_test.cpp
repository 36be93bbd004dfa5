#include <fmt/format.h>

#include <numbers>

#include <landbake/detail/water.hpp>

#include "support/brute_force.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::Status;

double leastGap(const BruteForce& truth, std::span<const Vec2> route) {
    double least = INFINITY;
    for (std::size_t i = 1; i < route.size(); ++i) least = std::min(least, truth.gap(route[i - 1], route[i]));
    return least;
}

/// Turns and moves a scene, so that a fault is tested at every angle and far out.
struct Pose {
    double angle;
    Vec2 centre;

    explicit Pose(int number)
        : angle(number * 0.37), centre(number % 2 == 0 ? Vec2{} : Vec2{480'000, -480'000}) {}
    Vec2 operator()(double x, double z) const {
        const Vec2 east{std::cos(angle), std::sin(angle)};
        return toMetres(toGrid(centre + east * x + leftOf(east) * z));
    }
    std::string box(double west, double south, double east, double north) const {
        return textOf(
            {(*this)(west, south), (*this)(east, south), (*this)(east, north), (*this)(west, north)});
    }
};
constexpr int poses = 18;

template <class Accept>
Vec2 drawUntil(Dice& dice, const Frame& frame, bool isOnLattice, Accept accept) {
    for (;;) {
        const Vec2 point =
            isOnLattice ? frame.at(dice.count(0, 32) / 2.0, dice.count(0, 32) / 2.0) : frame.anywhere(dice);
        if (accept(point)) return point;
    }
}

}  // namespace

TEST_CASE("routes keep their clearance, and are as short as brute force finds") {
    int bent = 0;
    for (unsigned seed = 0; seed < seaCount(30); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Frame frame = frameFor(seed, std::array{1.0, 40.0}[dice.below(2)]);
        const double clearance = toMetres(toMillimetres(frame.unit * dice.scale(0.02, 0.8)));
        const std::string sizes = fmt::format("[{}]", clearance);
        const Sea sea(seed % 2 == 0 ? latticeMap(dice, frame, 8, sizes)
                                    : raggedMap(dice, frame, 5, 8, sizes));
        const BruteForce truth(sea.built().map);
        const auto isClear = [&](Vec2 point) { return truth.gap(point, point) >= 1.02 * clearance; };
        for (int i = 0; i < 6; ++i) {
            const Vec2 from = drawUntil(dice, frame, i % 2 == 0, isClear);
            const Vec2 to = drawUntil(dice, frame, i % 2 == 0, isClear);
            CAPTURE(from);
            CAPTURE(to);
            const std::vector<Vec2> route = sea.route(from, to);
            REQUIRE((route.empty() ? INFINITY : lengthOf(route)) <=
                    truth.shortestWay(from, to, 1.02 * clearance) + 0.001);
            if (route.empty()) continue;
            REQUIRE(std::pair(route.front(), route.back()) == std::pair(from, to));
            REQUIRE(leastGap(truth, route) >= clearance - 0.01);
            REQUIRE((route.size() == 2 || truth.gap(from, to) < clearance));
            bent += route.size() > 2 ? 1 : 0;
        }
    }
    CHECK(bent > 60);
}

TEST_CASE("at clearance 0, routes touch the shore and pass no point where land meets land") {
    for (unsigned seed = 0; seed < seaCount(40); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Frame frame = frameFor(seed, 100);
        const Sea sea(latticeMap(dice, frame, 12, "[0]"));
        const BruteForce truth(sea.built().map);
        const auto isClear = [&](Vec2 point) { return truth.gap(point, point) > 0.1; };
        for (int i = 0; i < 5; ++i) {
            const Vec2 from = drawUntil(dice, frame, true, isClear);
            const Vec2 to = drawUntil(dice, frame, true, isClear);
            CAPTURE(from);
            CAPTURE(to);
            const double shortest = truth.shortestWay(from, to, 0.003);
            REQUIRE(sea.routeStatus(from, to) == (shortest < INFINITY ? Status::Ok : Status::Unreachable));
            if (shortest < INFINITY) REQUIRE(std::abs(lengthOf(sea.route(from, to)) - shortest) < 0.1);
        }
    }
}

TEST_CASE("an end near the shore is joined to the nearest clear water that it can see") {
    for (unsigned seed = 0; seed < seaCount(20); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Frame frame = frameFor(seed, 10);
        const Sea sea(seed % 2 == 0 ? latticeMap(dice, frame, 9, "[7]")
                                    : raggedMap(dice, frame, 6, 14, "[7]"));
        const BruteForce truth(sea.built().map);
        const Vec2 goal{1000, 1000};
        for (int i = 0; i < 20; ++i) {
            const Vec2 from = drawUntil(dice, frame, false,
                                        [&](Vec2 p) { return truth.gap(p, p) > 0 && truth.gap(p, p) < 6.9; });
            CAPTURE(from);
            const auto out = berthNear(tablesOf(*sea), toGrid(from), 7000);
            const double leg = out ? length(toMetres(*out) - from) : 200;
            for (int k = 0; k < 400; ++k) {
                const double angle = dice.between(0, 2 * std::numbers::pi);
                const Vec2 nearer = from + Vec2{std::cos(angle), std::sin(angle)} *
                                               (k % 2 == 0 ? leg - 0.02 : dice.between(0, leg));
                REQUIRE((truth.gap(nearer, nearer) < 7 * 1.02 || truth.gap(from, nearer) < 0.002));
            }
            const std::vector<Vec2> route = sea.route(from, goal);
            if (route.empty()) continue;
            REQUIRE(out);
            REQUIRE(distanceToSegment(toMetres(*out), route[0], route[1]) < 1e-6);
            REQUIRE(truth.gap(route[0], route[1]) > 0);
            REQUIRE(leastGap(truth, std::span(route).subspan(1)) >= 7);
            REQUIRE(sea.route(goal, from).size() > 1);
        }
    }
}

TEST_CASE("a route does not bend beside a speck that is not in its way") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        std::vector<std::string> land{at.box(-10, -500, 10, 0)};
        const std::vector<Vec2> without = Sea(land, "[16]").route(at(-900, -50), at(900, -50));
        for (int x = -800; x <= 800; x += 100)
            land.push_back(at.box(x, 35 - std::abs(x) / 14.0, x + 0.5, 35.5 - std::abs(x) / 14.0));
        const Sea sea(land, "[16]");
        CHECK(sea.route(at(-900, -50), at(900, -50)) == without);
        CHECK(sea.route(at(-900, 52), at(900, 52)).size() == 2);
    }
}

TEST_CASE("a straight course has no kinks, far from the origin too") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        std::vector<std::string> banks;
        for (int x = 0; x < 3000; x += 100)
            banks.insert(banks.end(), {at.box(x, 16.4, x + 50, 60), at.box(x + 30, -60, x + 90, -16.4)});
        CHECK(Sea(banks, "[16]").route(at(-100, 0), at(3100, 0)) == std::vector{at(-100, 0), at(3100, 0)});
    }
    const Sea row({rectangle(480'000, 0, 480'010, 10), rectangle(480'020, 0, 480'030, 10),
                   rectangle(480'040, 0, 480'050, 10)},
                  "[0]");
    CHECK(row.route({479'990, 10}, {480'060, 10}).size() == 2);
}

TEST_CASE("a route through a maze of 200 turns comes back whole") {
    std::vector<std::string> walls{rectangle(0, -10, 10'000, 0), rectangle(0, 200, 10'000, 210),
                                   rectangle(-10, -10, 0, 210), rectangle(10'000, -10, 10'010, 210)};
    for (int i = 1; i <= 200; ++i)
        walls.push_back(rectangle(49.0 * i, i % 2 * 50, 49.0 * i + 4, 150 + i % 2 * 50));
    const Sea sea(walls, "[16, 0]");
    const std::vector<Vec2> route = sea.route({24, 180}, {9950, 20});
    REQUIRE(route.size() > 400);
    CHECK(route.back() == Vec2{9950, 20});
    CHECK(leastGap(BruteForce(sea.built().map), route) >= 16);
    CHECK(sea.route({24, 180}, {9950, 20}, 0).size() == 402);
}

TEST_CASE("no leg crosses a spit between two ends that lie just off it") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        // The second bank pushes the clear water on one side farther off than that across the spit.
        const Sea sea({at.box(-1, -200, 1, 200), at.box(20, -60, 30, 60)}, "[16]");
        const std::vector<Vec2> route = sea.route(at(2, 0), at(-2, 0));
        CHECK(lengthOf(route) > 400);
        CHECK(leastGap(BruteForce(sea.built().map), route) > 0);
    }
}

TEST_CASE("a route shaves no corner, however sharp, at any clearance") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        const double halfWidth = std::array{0.05, 20.0, 900.0}[std::size_t(number % 3)];
        const Sea sea({textOf({at(0, 0), at(-halfWidth, -9000), at(halfWidth, -9000)})},
                      "[0.01, 0.05, 0.7, 9.99, 10, 16, 400]");
        const BruteForce truth(sea.built().map);
        for (const double clearance : sea->settings().clearances()) {
            const double gap = leastGap(truth, sea.route(at(-800, -2000), at(800, -2000), clearance));
            CHECK(gap >= clearance - (clearance < 0.6 ? 0.01 : 0));
            CHECK(gap <= clearance * 1.02);
        }
    }
}

TEST_CASE("each ship takes only the straits that it fits") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        const Sea sea({at.box(-50, 15, 50, 1000), at.box(-50, -1000, 50, -15)}, "[16, 14.7, 15.01, 5]");
        for (const double small : {0.0, 5.0, 5.1, 14.7})
            CHECK(lengthOf(sea.route(at(-300, 100), at(300, 100), small)) < 700);
        for (const double large : {15.001, 15.01, 16.0})
            CHECK(lengthOf(sea.route(at(-300, 100), at(300, 100), large)) > 1800);
    }
}

TEST_CASE("nothing slips between two islands that share one corner") {
    for (int number = 0; number < poses; ++number) {
        const Pose at(number);
        const Sea sea({at.box(0, 0, 100, 100), at.box(-100, -100, 0, 0)}, "[0, 0.004, 2]");
        CHECK(*sea->segmentBlocked(at(-50, 50), at(50, -50)));
        CHECK(*sea->segmentBlocked(at(-50, 50), at(50, -49.99)));
        for (const double clearance : sea->settings().clearances())
            CHECK(lengthOf(sea.route(at(-10, 10), at(10, -10), clearance)) > 370);
    }
    const Sea tipOnEdge({rectangle(0, 0, 100, 100), "[[50, 100], [100, 200], [0, 200]]"}, "[0]");
    CHECK(lengthOf(tipOnEdge.route({40, 101}, {60, 101})) > 300);
}

TEST_CASE("a wall thinner than a millimetre is still a wall") {
    const Sea sea({"[[0, 0], [1000, 0.001], [2000, 0.001], [1000, 0.002]]",
                   "[[0, 50], [2000, 50.001], [1000, 50.001]]"},
                  "[0]");
    CHECK(lengthOf(sea.route({900, -5}, {900, 5})) > 1800);
    CHECK(lengthOf(sea.route({900, 45}, {900, 55})) > 1800);
}

TEST_CASE("a route says which clearance it used, and why it failed") {
    const Sea sea({rectangle(0, 0, 500, 500) + R"(, "holes": [)" + rectangle(100, 100, 200, 200) + "," +
                   rectangle(300, 300, 310, 310) + "]"},
                  "[16, 30, 4]");
    landbake::Scratch scratch;
    const auto used = [&](std::optional<double> asked) {
        return sea->route(scratch, Vec2{-99, 0}, Vec2{599, 0}, asked)->clearance;
    };
    CHECK(std::vector{used({}), used(0), used(4), used(4.001), used(31)} ==
          std::vector<double>{16, 0, 4, 4.001, 31});
    CHECK(sea.routeStatus({0, 0}, {50, 50}) == Status::StartOnLand);
    CHECK(sea.routeStatus({-99, 0}, {50, 50}) == Status::GoalOnLand);
    CHECK(sea.routeStatus({-99, 0}, {150, 150}) == Status::Unreachable);
    CHECK(sea.routeStatus({305, 305}, {-99, 0}) == Status::Unreachable);
    CHECK(sea->route(scratch, Vec2{-99, 0}, Vec2{150, 150}, 20)->clearance == 20);
    CHECK(sea.route({-1, 0}, {-1, 0}).size() == 2);
    CHECK(Sea({rectangle(0, 0, 9, 9)}, "[]").route({-9, 1}, {18, 1}) ==
          std::vector<Vec2>{{-9, 1}, {0, 0}, {9, 0}, {18, 1}});
}

TEST_CASE("an end that has its clearance keeps it, though the baked wall lies beyond") {
    const Sea sea({"[[0, 0], [300, 70], [0, 400]]"}, "[16]");
    const BruteForce truth(sea.built().map);
    const Vec2 from = Vec2{150, 35} + unit(Vec2{70, -300}) * 16.01;
    CHECK(leastGap(truth, sea.route(from, {100, 500})) >= 16);
    CHECK(leastGap(truth, sea.route({100, 500}, from)) >= 16);
}

TEST_CASE("a long ragged coast keeps a clearance far larger than its edges") {
    Dice dice(1);
    const Sea sea(raggedMap(dice, frameFor(0, 100), 2, 300, "[2, 150, 10000]"));
    const BruteForce truth(sea.built().map);
    for (const double clearance : sea->settings().clearances()) {
        const Vec2 inland = toMetres(sea.land().edges[0].from);
        const std::vector<Vec2> route =
            sea.route(inland - Vec2{20'000, 0}, inland + Vec2{20'000, 0}, clearance);
        CHECK(route.size() > 2);
        CHECK(leastGap(truth, route) >= clearance);
        CHECK(leastGap(truth, route) <= clearance * 1.02);
    }
}

}  // namespace baker::test
