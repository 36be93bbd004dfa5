#include "geometry/roughen.hpp"

#include <nlohmann/json.hpp>

#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "support/maps.hpp"
#include "support/sandbox.hpp"

namespace baker::test {
namespace {

Ring sketchedBox(double west, double south, double east, double north) {
    return {toGrid({west, south}), toGrid({east, south}), toGrid({east, north}), toGrid({west, north})};
}

const Polygon sketchedSquare = {sketchedBox(0, 0, 500, 500)};

/// The least and the most metres from a vertex of one ring to the other.
Interval distancesFrom(const Ring& one, const Ring& other) {
    Interval distances{Box::far, 0};
    for (const Point vertex : one) {
        const double distance = distanceTo(other, vertex);
        distances = {std::min(distances.least, distance), std::max(distances.most, distance)};
    }
    return distances;
}

double gapBetween(const Ring& one, const Ring& other) {
    return std::min(distancesFrom(one, other).least, distancesFrom(other, one).least);
}

/// The cosine of its sharpest angle.
double sharpestOf(const Ring& ring) {
    double sharpest = -1;
    for (std::size_t i = 0; i < ring.size(); ++i)
        sharpest = std::max(
            sharpest, dot(unit(offset(ring[i], before(ring, i))), unit(offset(ring[i], after(ring, i)))));
    return sharpest;
}

double shorelineOf(const Ring& ring) {
    double sum = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) sum += baker::lengthOf(ring, i);
    return sum;
}

}  // namespace

TEST_CASE("a roughened sketch is the same island, with a longer shore and no spikes") {
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        const Ring coast = roughened(sketchedSquare, {seed}).front();
        CHECK(Interval{40, 200}.has(static_cast<double>(coast.size())));
        CHECK(Interval{0.7, 1.3}.has(baker::areaOf(coast) / baker::areaOf(sketchedSquare[0])));
        CHECK(Interval{25, 140}.has(distancesFrom(coast, sketchedSquare[0]).most));
        CHECK(sharpestOf(coast) < 0.65);
        CHECK(sharpestOf(roughened(sketchedSquare, {seed, 1}).front()) < 0.65);
        CHECK(shorelineOf(coast) > shorelineOf(roughened(sketchedSquare, {seed, 0.1}).front()));
    }
}

TEST_CASE("with no amount, only the corners are rounded") {
    const Ring coast = roughened(sketchedSquare, {.amount = 0}).front();
    CHECK(coast == roughened(sketchedSquare, {.seed = 5, .amount = 0}).front());
    CHECK(sharpestOf(coast) < -0.95);
    CHECK(distanceTo(coast, toGrid({250, 0})) < 0.1);
    CHECK(distanceTo(coast, toGrid({0, 0})) > 50);
}

TEST_CASE("a seed always gives one coast, and the detail sets the number of its vertices") {
    const Polygon coast = roughened(sketchedSquare, {7});
    CHECK(coast == roughened(sketchedSquare, {7}));
    CHECK(coast != roughened(sketchedSquare, {8}));
    CHECK(vertexCount(roughened(sketchedSquare, {.detail = 40})) >= 50);
    CHECK(vertexCount(roughened(sketchedSquare, {.detail = 40})) < 70);
    CHECK(vertexCount(roughened(sketchedSquare, {.detail = 8})) >= 250);
}

TEST_CASE("roughening keeps straits, thin land, contacts and pinned points") {
    const Polygon atoll = {sketchedBox(0, 0, 500, 500), sketchedBox(30, 30, 470, 470)};
    const std::vector<Polygon> neighbours = {{sketchedBox(520, 100, 600, 400)},
                                             {{toGrid({251, 501}), toGrid({260, 600}), toGrid({240, 600})}},
                                             {sketchedBox(240, 240, 250, 250)},
                                             {sketchedBox(-50, 200, 0, 260)}};
    const std::vector<Point> pins = {toGrid({200, 0}), toGrid({500, 0})};
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(seed);
        const Polygon coast = roughened(atoll, {seed, 1}, pins, neighbours);
        REQUIRE(isValid(coast));
        CHECK(coast != atoll);
        CHECK(gapBetween(coast[0], coast[1]) > 10);
        CHECK(gapBetween(coast[0], neighbours[0][0]) > 13);
        CHECK(gapBetween(coast[0], neighbours[1][0]) > 0.65);
        CHECK(gapBetween(coast[1], neighbours[2][0]) > 135);
        for (const Vec2 kept :
             {Vec2{190, 0}, {200, 0}, {210, 0}, {490, 0}, {500, 0}, {500, 10}, {0, 200}, {0, 260}})
            CHECK(distanceTo(coast[0], toGrid(kept)) == 0);
    }
}

TEST_CASE("roughening keeps to the map's limits, and takes a sketch of any size") {
    for (const Ring& outline :
         {sketchedBox(499'500, 499'500, 500'000, 500'000), sketchedBox(0, 0, 32'000, 9000),
          sketchedBox(0, 0, 0.002, 0.002), sketchedBox(0, 0, 300, 0.001)}) {
        const Polygon coast = roughened({outline}, {3, 1});
        CHECK(isValid(coast));
        const Box box = Box::of(coast[0]);
        CHECK(isOnMap(box.max));
        CHECK(box.size().x <= 32'000);
    }
}

TEST_CASE("the hard shapes stay valid when they are roughened, and bake") {
    const std::string text = projectFile("tests/corpus/hard-shapes.json");
    nlohmann::json islands;
    std::uint64_t seed = 0;
    const Build hard = build(text);
    for (const MapIsland& island : hard.map.islands) {
        CAPTURE(island.id);
        const Polygon coast = roughened(island.rings, {seed, seed % 2 == 0 ? 0.5 : 1});
        REQUIRE(isValid(coast));
        REQUIRE(coast.size() == island.rings.size());
        CHECK(coast != island.rings);
        nlohmann::json rings;
        for (std::size_t i = 0; i < coast.size(); ++i) {
            CHECK(isCounterClockwise(coast[i]) == isCounterClockwise(island.rings[i]));
            for (const Point vertex : coast[i]) rings[i].push_back({toMetres(vertex).x, toMetres(vertex).z});
        }
        islands.push_back({{"id", std::to_string(seed++)}, {"size", "Small"}, {"polygon", rings[0]}});
        rings.erase(0);
        islands.back()["holes"] = rings;
    }
    const Build built = build(islands.dump());
    CHECK_MESSAGE(countOf(Severity::Error, built.diagnostics) == 0, codesOf(built));
}

}  // namespace baker::test
