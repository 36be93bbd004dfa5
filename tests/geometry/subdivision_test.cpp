#include "geometry/snap_rounding.hpp"
#include "geometry/triangulation.hpp"
#include "support/maps.hpp"

namespace baker::test {
namespace {

Subdivision loopOf(std::vector<Vec2> points) {
    Subdivision loop{std::move(points)};
    for (std::size_t i = 0; i < loop.points.size(); ++i)
        loop.borders.push_back({i, (i + 1) % loop.points.size(), 7, outside});
    return loop;
}

std::size_t countTriangles(const Subdivision& plan) {
    return triangulate(plan).value_or(std::vector<RegionTriangle>()).size();
}

}  // namespace

TEST_CASE("triangulating refuses borders that cross or are inside out") {
    CHECK(countTriangles(loopOf({{0, 0}, {4, 0}, {4, 4}, {0, 4}})) == 2);
    CHECK_FALSE(triangulate(loopOf({{0, 0}, {4, 4}, {4, 0}, {0, 4}})));
    CHECK_FALSE(triangulate(loopOf({{0, 0}, {0, 4}, {4, 4}, {4, 0}})));
}

TEST_CASE("snap rounding bends a border that plain rounding would cross") {
    // The notch's tip is just above the bottom edge, and rounds to below it.
    const Subdivision exact = loopOf({{0, 0}, {20, 2}, {20, 10}, {4, 0.45}, {0, 10}});
    CHECK_FALSE(triangulate(loopOf({{0, 0}, {20, 2}, {20, 10}, {4, 0}, {0, 10}})));
    const Subdivision snapped = snapRound(exact, 1).value_or(Snapped{}).subdivision;
    CHECK(snapped.borders.size() == 6);
    CHECK(countTriangles(snapped) == 2);
}

TEST_CASE("snap rounding drops a region that is squeezed flat") {
    const std::optional<Snapped> snapped = snapRound(loopOf({{0, 0}, {20, 0}, {10, 0.3}}), 1);
    CHECK((snapped && snapped->subdivision.borders.empty()));
}

}  // namespace baker::test
