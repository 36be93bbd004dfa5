// Holds routes against the slow pilot. LANDBAKE_SEAS=20 takes twenty times as many seas.
#include <fmt/format.h>

#include "routes/scene.hpp"
#include "support/canal.hpp"

namespace baker::test {
namespace {

using landbake::Status;
using Way = SlowPilot::Way;

/// One request, with the runtime's answer and a pilot to judge it.
class Trip {
public:
    Trip(const Scene& scene, Vec2 from, Vec2 to, double clearance, bool nearest = false)
        : request{from, to, clearance, scene.mask(), nearest},
          pilot(scene.things(), from),
          from_(from),
          to_(to),
          clearance_(clearance) {
        landbake::Scratch scratch;
        const auto answer = scene.world().route(scratch, request);
        status = answer.status;
        course = *answer;
        route.assign(course.points.begin(), course.points.end());
        course.points = route;
    }

    /// A route must be found wherever this ship can go. The pilot needs some clearance to tell sides apart.
    double widerShip() const { return std::max(1.02 * clearance_, clearance_ + 0.003); }

    /// The legs at the ends are let off the clearance where `hasRoom` is false, but still cross nothing.
    void checkLegs(bool hasRoom = true) const {
        REQUIRE(route.size() >= 2);
        CHECK(route.front() == from_);
        CHECK((route.back() == to_) != course.endsShort);
        CHECK(course.length == doctest::Approx(lengthOf(route)));
        for (std::size_t i = 1; i < route.size(); ++i) {
            const bool isLetOff = !hasRoom && (i == 1 || i + 1 == route.size());
            const double kept = isLetOff ? -0.001 : clearance_ - (clearance_ < 0.6 ? 0.01 : 1e-6);
            INFO("leg ", i, " of ", textOf(route));
            CHECK(pilot.gap(route[i - 1], route[i], widerShip()) >= kept);
            CHECK_FALSE(pilot.goesWrongWay(route[i - 1], route[i]));
        }
    }

    /// Gives the share by which the route is dearer than the pilot's way, or 0.
    double checkCost(double mostExcess) const {
        const Way way = pilot.cheapestWay(course.endsShort ? route.back() : to_, widerShip());
        INFO("the route is ", textOf(route), " and the pilot's ", textOf(way));
        CHECK((status == Status::Ok || (status == Status::Unreachable && way.empty())));
        if (status != Status::Ok || way.empty()) return 0;
        // Each point is rounded to a millimetre.
        const double excess = (pilot.costOf(route) - 0.002) / std::max(pilot.costOf(way), 0.001) - 1;
        CHECK(excess <= mostExcess);
        return excess;
    }

    landbake::RouteRequest request;
    SlowPilot pilot;
    Status status;
    landbake::Course course;
    Way route;

private:
    Vec2 from_, to_;
    double clearance_;
};

/// Calls `test(scene, clearance, turn)` four times on each sea, and twice with its listed size.
template <class Test>
void onEachSea(unsigned usual, const Recipe& recipe, Test test) {
    for (unsigned seed = 0; seed < seaCount(usual); ++seed) {
        CAPTURE(seed);
        Scene scene(seed, recipe);
        for (int turn = 0; turn < 4; ++turn) test(scene, scene.drawClearance(turn), turn);
    }
}

void checkRoutes(unsigned seas, const Recipe& recipe) {
    std::array<double, 2> worst{};
    unsigned bent = 0;
    onEachSea(seas, recipe, [&](Scene& scene, double clearance, int turn) {
        const auto drawEnd = [&] {
            return turn < 2 ? scene.drawClearPoint(clearance) : scene.drawPointAtToll(clearance);
        };
        const Vec2 from = drawEnd();
        const Trip trip(scene, from, drawEnd(), clearance);
        INFO(scene.describe(trip.request));
        const bool isListed = turn % 2 == 0;
        const double excess = trip.checkCost(recipe.tolls > 0 ? 0.05 : (isListed ? 0.01 : 0.03));
        worst[isListed ? 0 : 1] = std::max(worst[isListed ? 0 : 1], excess);
        if (trip.status != Status::Ok) return;
        trip.checkLegs();
        CHECK(trip.course.cost == doctest::Approx(trip.pilot.costOf(trip.route)).epsilon(0.005));
        bent += trip.route.size() > 2 ? 1 : 0;
    });
    CHECK(bent > seaCount(seas));
    MESSAGE(fmt::format("worst excess: {:.2f}% for listed sizes, {:.2f}% for others", 100 * worst[0],
                        100 * worst[1]));
}

double widthOn(const Sea& sea, const landbake::RouteRequest& request) {
    landbake::Scratch scratch;
    const auto course = sea->route(scratch, request);
    REQUIRE(course);
    return course->width;
}

}  // namespace

TEST_CASE("routes of any size keep the rules among islands") { checkRoutes(60, {}); }

TEST_CASE("routes keep the rules on voyages of over 25 km") {
    checkRoutes(20, {.obstacles = 2, .unit = 2400});
}

TEST_CASE("routes keep the rules among obstacles and barriers") {
    checkRoutes(60, {.obstacles = 7, .barriers = 2});
}

TEST_CASE("routes keep the rules among one-way passages") { checkRoutes(40, {.obstacles = 2, .oneWays = 4}); }

TEST_CASE("routes are about the cheapest among dear waters") {
    checkRoutes(20, {.obstacles = 1, .tolls = 4});
}

TEST_CASE("routes are about the cheapest where dear waters overlap, and cannot be gone round") {
    checkRoutes(3, {.tolls = 10, .leastCost = 2});
}

TEST_CASE("routes are about the cheapest among cheap and dear waters") {
    checkRoutes(15, {.obstacles = 1, .tolls = 3, .leastCost = 0.1, .mostCost = 20});
}

TEST_CASE("a route may leave an obstacle or a hazard, but not end in one") {
    unsigned left = 0;
    onEachSea(30, {.obstacles = 5}, [&](Scene& scene, double clearance, int /*turn*/) {
        const std::optional<Vec2> within = scene.drawPoint(-HUGE_VAL, -0.01);
        const Vec2 clear = scene.drawClearPoint(clearance);
        const Trip out(scene, within.value(), clear, clearance);
        INFO(scene.describe(out.request));
        CHECK(Trip(scene, clear, *within, clearance).status ==
              (out.status == Status::StartOnLand ? Status::GoalOnLand : Status::Unreachable));
        if (out.pilot.gap(*within, *within, 0) < out.widerShip()) return;
        out.checkCost(0.03);
        if (out.status != Status::Ok) return;
        out.checkLegs();
        ++left;
    });
    CHECK(left > 10);
}

TEST_CASE("an end that lacks its clearance among obstacles is joined by one leg, the same either way") {
    unsigned joined = 0;
    onEachSea(60, {.obstacles = 6, .barriers = 1}, [&](Scene& scene, double clearance, int /*turn*/) {
        const std::optional<Vec2> near = scene.drawPoint(0.003, clearance);
        if (!near) return;
        const Vec2 clear = scene.drawClearPoint(clearance);
        const Trip out(scene, *near, clear, clearance);
        const Trip in(scene, clear, *near, clearance);
        INFO(scene.describe(out.request));
        CHECK(out.status == in.status);
        if (out.status != Status::Ok || in.status != Status::Ok) return;
        out.checkLegs(false);
        in.checkLegs(false);
        ++joined;
    });
    CHECK(joined > 60);
}

TEST_CASE("with nearest, a route ends as near to its goal as the ship can come") {
    unsigned endedShort = 0;
    onEachSea(30, {.obstacles = 4, .barriers = 1, .oneWays = 1},
              [&](Scene& scene, double clearance, int turn) {
                  const Vec2 from = scene.drawClearPoint(clearance);
                  const Vec2 goal =
                      turn < 2 ? scene.drawPoint(-HUGE_VAL, 0).value() : scene.drawClearPoint(clearance);
                  const Trip trip(scene, from, goal, clearance, true);
                  INFO(scene.describe(trip.request));
                  CHECK(trip.status == Status::Ok);
                  if (trip.status != Status::Ok) return;
                  trip.checkLegs();
                  const Trip plain(scene, from, goal, clearance);
                  CHECK(trip.course.endsShort == (plain.status != Status::Ok));
                  trip.checkCost(0.03);
                  if (!trip.course.endsShort) return;
                  const Vec2 nearest = trip.pilot.nearestTo(goal, trip.widerShip() + 0.003);
                  INFO("it ends at ", trip.route.back(), " and the pilot at ", nearest);
                  CHECK(length(trip.route.back() - goal) <= length(nearest - goal) + 0.01);
                  ++endedShort;
              });
    CHECK(endedShort > 50);
}

TEST_CASE("a route's width is that of the narrowest gap that it passes") {
    unsigned measured = 0;
    const auto check = [&](Scene& scene, double size, int /*turn*/) {
        // With no clearance a route touches corners, and so lies on neither side of a line from one.
        const double clearance = std::max(size, 0.02);
        const Vec2 from = scene.drawClearPoint(clearance);
        const Trip trip(scene, from, scene.drawClearPoint(clearance), clearance);
        if (trip.status != Status::Ok) return;
        INFO(scene.describe(trip.request));
        const auto [least, most] = trip.pilot.widthsOf(trip.route);
        CHECK(trip.course.width >= least - 0.005);
        CHECK(trip.course.width <= most + 0.005);
        measured += most < least + 0.001 ? 1 : 0;
    };
    onEachSea(40, {}, check);
    onEachSea(40, {.obstacles = 5, .barriers = 1, .tolls = 1}, check);
    CHECK(measured > 60);
}

TEST_CASE("a route that passes no corner has the width of the water at its ends") {
    const Sea sea(canal({}));
    landbake::SeaObstacles obstacles;
    const auto widthOf = [&](Vec2 from, Vec2 to) {
        return widthOn(sea, {.from = from, .to = to, .mask = landbake::Mask{.obstacles = &obstacles}});
    };
    CHECK(widthOf({50, 0}, {350, 0}) == doctest::Approx(100));
    CHECK(widthOf({10, -20}, {890, 30}) == doctest::Approx(100));
    CHECK(widthOf({400, -40}, {401, 40}) == doctest::Approx(100));
    CHECK(widthOf({300, 200}, {500, 200}) == HUGE_VAL);
    // A boom that closes in on the outer shore, from 70 m to 30 m.
    obstacles.putPolygon(0, std::vector<Vec2>{{0, 220}, {800, 180}, {800, 230}});
    CHECK(widthOf({200, 160}, {400, 160}) == doctest::Approx(50).epsilon(0.002));
    CHECK(widthOf({400, 160}, {200, 160}) == doctest::Approx(50).epsilon(0.002));
}

TEST_CASE("a strait is measured to a short wall that lies behind a side of a triangle") {
    const Sea sea({"[[-688, -671], [-584, -504], [-900, -443]]", "[[-224, -764], [-309, -886], [54, -894]]"},
                  "[19]");
    CHECK(widthOn(sea, {.from = Vec2{-597, -690}, .to = Vec2{-500, -300}}) ==
          doctest::Approx(distanceToSegment({-224, -764}, {-688, -671}, {-584, -504})));
}

}  // namespace baker::test
