#include <numeric>

#include "routes/scene.hpp"
#include "support/canal.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

using landbake::Status;

/// All of an answer, to compare with another.
auto wholeOf(const landbake::Result<landbake::Course>& answer) {
    return std::tuple(answer.status, std::vector(answer->points.begin(), answer->points.end()),
                      answer->length, answer->cost, answer->width, answer->clearance, answer->endsShort);
}

landbake::RouteRequest anyRequest(Scene& scene, int turn) {
    const Vec2 from = scene.drawPoint(0.01).value();
    return {from, scene.drawPoint(), scene.drawClearance(turn), scene.mask(), turn % 3 != 0};
}

/// Where a segment first meets a thing that blocks, as a share of it; infinite for nowhere.
double firstMeeting(const Thing& thing, Vec2 from, Vec2 to) {
    if (thing.kind == Thing::Toll) return HUGE_VAL;
    const std::vector<double> crossings = thing.crossings(from, to);
    return thing.holds(from) ? 0 : (crossings.empty() ? HUGE_VAL : crossings[0]);
}

void checkRaycast(const Scene& scene, Vec2 from, Vec2 to) {
    double first = HUGE_VAL;
    for (const Thing& thing : scene.things()) first = std::min(first, firstMeeting(thing, from, to));
    const auto hit = scene.world().raycast(scene.mask(), from, to);
    REQUIRE(bool(hit) == (first < HUGE_VAL));
    if (!hit) return;
    CHECK(std::abs(hit->distance - first * length(to - from)) < 0.002);
    CHECK(length(hit->point - lerp(from, to, first)) < 0.002);
    CHECK((first == 0 || dot(hit->normal, to - from) <= 0));
    if (hit->obstacle)
        CHECK(firstMeeting(scene.obstacles().at(*hit->obstacle), from, to) == doctest::Approx(first));
    CHECK(hit->obstacle.has_value() == (hit->island.isEmpty() && hit->feature.isEmpty()));
}

/// The scene's obstacles, put in another order, each after it has been elsewhere, and among some that go.
landbake::SeaObstacles shuffledObstacles(Scene& scene) {
    landbake::SeaObstacles obstacles;
    const auto count = std::uint32_t(scene.obstacles().size());
    for (std::uint32_t i = 0; i < 6 * count; ++i) {
        const auto id = std::uint32_t(scene.dice.below(2 * std::size_t{count}));
        if (i == count) obstacles.clear();
        i % 3 == 0 ? obstacles.remove(id) : put(obstacles, id, scene.drawShape(Thing::Hazard));
    }
    std::vector<std::uint32_t> ids(2 * std::size_t{count});
    std::iota(ids.begin(), ids.end(), 0);
    for (std::size_t left = ids.size(); left > 0; --left) {
        const std::uint32_t id = std::exchange(ids[scene.dice.below(left)], ids[left - 1]);
        id < count ? put(obstacles, id, scene.obstacles()[id]) : obstacles.remove(id);
    }
    return obstacles;
}

constexpr Recipe someOfAll{.obstacles = 6, .barriers = 1, .oneWays = 1, .tolls = 2, .leastCost = 0.5};

}  // namespace

TEST_CASE("segments and rays meet the obstacles that block, and no others") {
    for (unsigned seed = 0; seed < seaCount(30); ++seed) {
        CAPTURE(seed);
        Scene scene(seed, {.obstacles = 3 + int(seed % 4) * 10, .barriers = 1, .tolls = 3});
        const SlowPilot pilot(scene.things(), {});
        for (int i = 0; i < 100; ++i) {
            const Vec2 from = scene.drawPoint();
            const Vec2 to = toMetres(toGrid(lerp(from, scene.drawPoint(), scene.dice.scale(0.02, 1))));
            const double clearance = scene.drawClearance(i);
            INFO(scene.describe({from, to, clearance}));
            const double gap = pilot.gap(from, to);
            if (std::abs(gap - clearance) > 1e-6)
                CHECK(*scene.world().segmentBlocked(scene.mask(), from, to, clearance) == (gap < clearance));
            // The pilot's doubles cannot tell a touch from a miss.
            const auto isTouched = [&](const Thing& thing) {
                return std::min(std::abs(thing.gap(from, to)), std::abs(thing.gap(from, from))) < 1e-6;
            };
            if (std::ranges::none_of(scene.things(), isTouched)) checkRaycast(scene, from, to);
        }
    }
}

TEST_CASE("obstacles give the same answers in whatever order they were put, moved and removed") {
    landbake::Scratch scratch;
    for (unsigned seed = 0; seed < seaCount(20); ++seed) {
        CAPTURE(seed);
        Scene scene(seed, {.obstacles = 14, .tolls = 2});
        const landbake::SeaObstacles shuffled = shuffledObstacles(scene);
        REQUIRE(shuffled.size() == scene.obstacles().size());
        const landbake::Mask mask{{}, true, &shuffled};
        for (int turn = 0; turn < 8; ++turn) {
            landbake::RouteRequest request = anyRequest(scene, turn);
            INFO(scene.describe(request));
            const auto expected = wholeOf(scene.world().route(scratch, request));
            request.mask = mask;
            CHECK(wholeOf(scene.world().route(scratch, request)) == expected);
            const Vec2 from = scene.drawPoint();
            const Vec2 to = scene.drawPoint();
            CHECK(scene.world().raycast(mask, from, to)->obstacle ==
                  scene.world().raycast(scene.mask(), from, to)->obstacle);
        }
    }
}

TEST_CASE("an obstacle that is refused leaves the one that had its id") {
    const Sea sea({rectangle(0, 100, 10, 110)}, "[1]");
    landbake::SeaObstacles obstacles;
    CHECK(obstacles.remove(7) == Status::None);
    REQUIRE(obstacles.putCircle(7, {0, 0}, 5) == Status::Ok);
    CHECK(obstacles.putCircle(7, {NAN, 0}, 5) == Status::BadPoint);
    CHECK(obstacles.putCircle(7, {50, 50}, -1) == Status::BadAmount);
    for (const double cost : {-1.0, 0.099, 1000.1, double(NAN)})
        CHECK(obstacles.putCircle(7, {50, 50}, 5, cost) == Status::BadCost);
    CHECK(obstacles.putPolygon(7, std::vector<Vec2>{{0, 0}, {1, 1}, {1, 1}, {0, 0}}) == Status::BadPolygon);
    CHECK(obstacles.putPolygon(7, std::vector<Vec2>{{0, 0}, {1, 1}, {6e5, 0}}) == Status::BadPoint);
    CHECK(obstacles.size() == 1);
    CHECK(sea->raycast({.obstacles = &obstacles}, {-9, 0}, {9, 0})->point == Vec2{-5, 0});
}

TEST_CASE("a surface's cost always counts, and a hazard's when hazards are avoided") {
    const Sea sea(
        canal({band("weed", "surface", 100, R"("cost": 3)"), band("squall", "hazard", 200, R"("cost": 6)"),
               band("stream", "surface", 205, R"("cost": 0.5)")}));
    landbake::Scratch scratch;
    const auto costWith = [&](std::optional<landbake::Mask> mask) {
        return sea->route(scratch, {.from = Vec2{50, 0}, .to = Vec2{350, 0}, .mask = mask})->cost;
    };
    CHECK(costWith({}) == doctest::Approx(300 + 20 - 5));
    CHECK(costWith(landbake::Mask{}) == doctest::Approx(300 + 20 - 5));
    CHECK(costWith(landbake::Mask{.avoidHazards = true}) == doctest::Approx(300 + 20 + 50 - 2.5));
}

TEST_CASE("a search gives the same route in any slices, while its obstacles change") {
    landbake::Scratch scratch;
    landbake::RouteSearch search;
    CHECK(search.advance(1).status == Status::NotStarted);
    for (unsigned seed = 0; seed < seaCount(30); ++seed) {
        CAPTURE(seed);
        Scene scene(seed, seed % 4 == 0 ? Recipe{} : someOfAll);
        for (int turn = 0; turn < 6; ++turn) {
            // One search is dropped half done.
            search.begin(scene.world(), anyRequest(scene, turn));
            (void)search.advance(scene.dice.below(200));

            landbake::RouteRequest request = anyRequest(scene, turn);
            INFO(scene.describe(request));
            const auto expected = wholeOf(scene.world().route(scratch, request));
            landbake::SeaObstacles changing = shuffledObstacles(scene);
            request.mask->obstacles = &changing;
            REQUIRE(search.begin(scene.world(), request) == Status::Ok);
            const auto mostSteps = std::size_t(scene.dice.scale(2, 2000));
            for (std::uint32_t id = 0;
                 search.advance(scene.dice.below(mostSteps)).status == Status::Searching; ++id) {
                if (id < 20) put(changing, id, scene.drawShape(Thing::Hazard));
                if (id == 20) changing = {};
            }
            CHECK(wholeOf(search.advance(0)) == expected);
            CHECK(wholeOf(search.advance(9)) == expected);
        }
    }
}

TEST_CASE("cheap water that is too far off to be of use adds no steps to a search") {
    const Sea sea(projectFile("samples/aegean.json"));
    const auto stepsWith = [&](double cost, Vec2 from, Vec2 to) {
        landbake::SeaObstacles obstacles;
        obstacles.putCircle(0, {90'000, 90'000}, 2000, cost);
        landbake::RouteSearch search;
        search.begin(
            *sea, {.from = from, .to = to, .mask = landbake::Mask{.obstacles = &obstacles}, .nearest = true});
        std::size_t steps = 1;
        while (search.advance(1).status == Status::Searching) ++steps;
        return steps;
    };
    Dice dice(1);
    const auto offCape = [&] {
        return toMetres(sea.water().points[dice.below(sea.water().capes.size())]) + Vec2{30, 30};
    };
    std::size_t inAll = 0;
    for (int i = 0; i < 50; ++i) {
        const Vec2 from = offCape();
        const Vec2 to = offCape();
        const std::size_t withDearWater = stepsWith(2, from, to);
        CHECK(stepsWith(0.1, from, to) == withDearWater);
        inAll += withDearWater;
    }
    CHECK(inAll > 1000);
}

TEST_CASE("a ship that is shut in finds its nearest water without trying the shores on the way") {
    // A bay whose mouth is 20 m wide, and a row of rocks between it and the goal.
    std::vector<std::string> land{
        "[[0, 0], [300, 0], [300, 300], [0, 300], [0, 160], [100, 160], [100, 200], [200, 200], "
        "[200, 100], [100, 100], [100, 140], [0, 140]]"};
    for (int x = 1000; x < 20'000; x += 100) land.push_back(rectangle(x, 0, x + 20, 20));
    const Sea sea(land, "[16]");
    landbake::RouteSearch search;
    search.begin(*sea, {.from = Vec2{150, 150}, .to = Vec2{30'000, 150}, .nearest = true});
    const auto course = search.advance(300);
    REQUIRE(course.status == Status::Ok);
    CHECK(course->endsShort);
    CHECK(length(course->points.back() - Vec2{184, 150}) < 0.2);
}

TEST_CASE("a search with a cap gives the same route, or says that it is over its budget") {
    landbake::Scratch scratch;
    std::array<int, 2> outcomes{};
    for (unsigned seed = 0; seed < seaCount(20); ++seed) {
        CAPTURE(seed);
        Scene scene(seed, someOfAll);
        for (int turn = 0; turn < 30; ++turn) {
            const landbake::RouteRequest request = anyRequest(scene, turn);
            landbake::RouteSearch search(std::size_t(scene.dice.scale(500, 500'000)));
            search.begin(scene.world(), request);
            const auto answer = search.advance(SIZE_MAX);
            const bool isOver = answer.status == Status::OverBudget;
            INFO(scene.describe(request));
            if (!isOver) CHECK(wholeOf(answer) == wholeOf(scene.world().route(scratch, request)));
            ++outcomes[isOver ? 1 : 0];
        }
    }
    CHECK(std::ranges::min(outcomes) > 100);
}

}  // namespace baker::test
