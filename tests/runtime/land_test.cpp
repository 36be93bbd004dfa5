#include <numeric>

#include "bake/coast/subtrees.hpp"
#include "support/brute_force.hpp"
#include "support/large_maps.hpp"
#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::Status;

/// On vertices, on edges, on the borders of cells and pixels, at the coordinate limit, a millimetre off any
/// of those, and anywhere.
Vec2 awkwardPoint(Dice& dice, const Frame& frame, const Sea& sea) {
    const Land& land = sea.land();
    const auto [from, to, island] = land.edges[dice.below(land.edges.size())];
    Point point = toGrid(frame.anywhere(dice));
    const auto [origin, columns, rows, shift] = land.grid[0];
    const int step = 1 << (shift - dice.below(5));
    const int parts = std::gcd(to.x - from.x, to.z - from.z);
    const int part = dice.count(0, parts);
    switch (dice.count(0, 9)) {
        case 0: point = from; break;
        case 1:
            point = {from.x + (to.x - from.x) / parts * part, from.z + (to.z - from.z) / parts * part};
            break;
        case 2: point.x -= (point.x - origin.x) % step; break;
        case 3: point = {point.x - (point.x - origin.x) % step, point.z - (point.z - origin.z) % step}; break;
        case 4: point.z = from.z; break;
        case 5: point = toGrid(frame.at(dice.count(0, 16), dice.count(0, 16))); break;
        case 6: point = {dice.count(-1, 1) * 500'000'000, dice.count(-1, 1) * 500'000'000}; break;
        default: break;
    }
    const auto nudged = [&](int value) {
        return std::clamp(value + dice.count(-1, 1), -500'000'000, 500'000'000);
    };
    return toMetres(dice.count(0, 2) == 0 ? Point{nudged(point.x), nudged(point.z)} : point);
}

void checkPoint(const Sea& sea, const BruteForce& truth, Vec2 point) {
    const auto island = sea->contains(point);
    REQUIRE((island ? std::optional(island->index()) : std::nullopt) == truth.islandAt(point));
    const auto shore = sea->shore(point);
    REQUIRE(std::abs(shore->distance - truth.shoreDistance(point)) < 1e-6);
    REQUIRE(std::abs(length(shore->normal) - 1) < 1e-6);
    REQUIRE(length(shore->point + shore->normal * shore->distance - point) < 1e-5);
    REQUIRE(std::abs(truth.shoreDistance(shore->point)) < 1e-3);
}

void checkSegment(const Sea& sea, const BruteForce& truth, Vec2 from, Vec2 to, double clearance) {
    const std::optional<double> first = truth.firstLand(from, to);
    REQUIRE(*sea->segmentBlocked(from, to) == first.has_value());
    REQUIRE(*sea->segmentBlocked(from, to, clearance) == (truth.gap(from, to) < clearance));
    const auto hit = sea->raycast(from, to);
    REQUIRE(bool(hit) == first.has_value());
    if (!first) return;
    REQUIRE(length(hit->point - lerp(from, to, *first)) < 1e-6);
    REQUIRE(std::abs(hit->distance - *first * length(to - from)) < 1e-6);
    if (*first == 0) {
        REQUIRE(hit->normal == sea->shore(from)->normal);
        REQUIRE(hit->island.index() == truth.islandAt(from));
    } else {
        REQUIRE(dot(hit->normal, to - from) < 0);
        const auto holdsHit = [&](const BruteForce::Edge& edge) {
            const Vec2 a{double(edge.from.x / 1000), double(edge.from.z / 1000)};
            const Vec2 b{double(edge.to.x / 1000), double(edge.to.z / 1000)};
            return edge.island == hit->island.index() && distanceToSegment(hit->point, a, b) < 1e-6 &&
                   std::abs(dot(hit->normal, b - a)) < 1e-6;
        };
        REQUIRE(std::ranges::any_of(truth.edges(), holdsHit));
    }
}

}  // namespace

TEST_CASE("land queries agree with brute force") {
    for (unsigned seed = 0; seed < seaCount(60); ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        const Frame frame = frameFor(seed, std::array{0.125, 1.024, 10.0, 1900.0}[dice.below(4)]);
        const Sea sea(seed % 2 == 0 ? latticeMap(dice, frame, dice.count(1, 16), "[]")
                                    : raggedMap(dice, frame, dice.count(1, 6), dice.count(4, 40), "[]"));
        const BruteForce truth(sea.built().map);
        for (int i = 0; i < 600; ++i) {
            const Vec2 from = awkwardPoint(dice, frame, sea);
            const Vec2 to = i % 50 == 0 ? from : awkwardPoint(dice, frame, sea);
            CAPTURE(from);
            CAPTURE(to);
            checkPoint(sea, truth, from);
            checkSegment(sea, truth, from, to, toMetres(toMillimetres(frame.unit * dice.count(1, 8) / 4)));
        }
    }
}

TEST_CASE("land queries agree with brute force where the trees are grown in parts") {
    const Sea sea(withoutRoutes(projectFile("samples/philippines.json")));
    const BruteForce truth(sea.built().map);
    REQUIRE(truth.edges().size() > 3 * mostItemsInPart);
    Dice dice(1);
    const Frame frame{{-12'000, -12'000}, 1500};
    for (int i = 0; i < 300; ++i) {
        const Vec2 from = awkwardPoint(dice, frame, sea);
        const Vec2 to = awkwardPoint(dice, frame, sea);
        CAPTURE(from);
        CAPTURE(to);
        checkPoint(sea, truth, from);
        checkSegment(sea, truth, from, to, 12);
    }
}

TEST_CASE("points are rounded to the millimetre, and the shoreline is land") {
    const Sea sea({rectangle(0, 0, 10, 10)}, "[]");
    CHECK(sea->contains({10.0004, 5}));
    CHECK(sea->contains({10.0006, 5}).status == Status::None);
    CHECK(sea->contains({-0.0004, -0.0004}));
    CHECK_FALSE(*sea->segmentBlocked({12, -5}, {12, 15}, 2));
    CHECK(*sea->segmentBlocked({12, -5}, {12, 15}, 2.001));
    CHECK(*sea->segmentBlocked({500'000, 500'000}, {500'000, 500'000}, 1e300));
}

TEST_CASE("edges that are buried in other land are no shore") {
    const Sea sea({rectangle(0, 0, 100, 100), rectangle(100, 0, 200, 100), rectangle(40, 40, 60, 60),
                   rectangle(90, 90, 110, 150)},
                  "[]");
    CHECK(sea->shore({100, 30})->distance == -30);
    CHECK(sea->shore({50, 45})->distance == -45);
    CHECK(sea->contains({50, 50})->id() == "0");
    CHECK(isNear(sea->shore({99, 95})->point, {90, 100}));
    CHECK(sea->raycast({100, 200}, {100, 0})->island.id() == "3");
}

TEST_CASE("an empty sea has no land and no shore") {
    const Sea sea(mapText(""));
    CHECK(sea->contains({0, 0}).status == Status::None);
    CHECK(sea->shore({0, 0}).status == Status::None);
    CHECK(sea->raycast({-9, 0}, {9, 0}).status == Status::None);
    CHECK_FALSE(*sea->segmentBlocked({-9, 0}, {9, 0}, 100));
    CHECK(sea.route({-9, 0}, {9, 0}).size() == 2);
}

TEST_CASE("an island far out, or a pile of them, costs no large index") {
    const auto wordsOf = [](const std::vector<std::string>& polygons) {
        const Sea sea(polygons, "[]");
        const Land& land = sea.land();
        return land.squares.size() + 17 * land.tiles.size() + land.cells.size() + land.lists.size() +
               land.shoreCells.size() + land.shoreLists.size();
    };
    CHECK(wordsOf({rectangle(0, 0, 10, 10), rectangle(450'000, 450'000, 450'010, 450'010)}) < 1000);
    CHECK(wordsOf(std::vector<std::string>(50, "[[0, 0], [30000, 9], [9, 30000]]")) < 50'000);
}

TEST_CASE("a point that is not finite or is past the limit, and a bad distance, are errors") {
    const Sea sea({rectangle(0, 0, 10, 10)}, "[1]");
    for (const Vec2 bad : {Vec2{NAN, 0}, Vec2{0, INFINITY}, Vec2{500'000.001, 0}, Vec2{0, -1e300}}) {
        CHECK(sea->contains(bad).status == Status::BadPoint);
        CHECK(sea->shore(bad).status == Status::BadPoint);
        CHECK(sea->raycast({}, bad).status == Status::BadPoint);
        CHECK(sea->segmentBlocked(bad, {}).status == Status::BadPoint);
        CHECK(sea.routeStatus({-5, 0}, bad) == Status::BadPoint);
    }
    CHECK(sea->contains({500'000.0004, -500'000.0004}).status == Status::None);
    for (const double bad : {-0.001, double(NAN), double(INFINITY)}) {
        CHECK(sea->segmentBlocked({}, {}, bad).status == Status::BadAmount);
        CHECK(sea.routeStatus({-5, 0}, {-9, 0}, bad) == Status::BadAmount);
    }
}

}  // namespace baker::test
