#include "search.hpp"

#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

using landbake::detail::ClosedSides;

/// Millimetres; infinite when there is no way.
double searched(const Water& water, Vec2 from, Vec2 to, ClosedSides closed = {}) {
    landbake::detail::Workspace work;
    if (findPath(water, *locate(water, toGrid(from)), *locate(water, toGrid(to)), work, closed) !=
        landbake::Status::Ok)
        return INFINITY;
    double total = 0;
    for (std::size_t i = 1; i < work.path.size(); ++i) total += distance(work.path[i - 1], work.path[i]);
    return total;
}

/// Closes the side between two corners, both ways.
void closeGate(const Water& water, Vec2 a, Vec2 b, std::vector<std::uint8_t>& closed) {
    int found = 0;
    for (std::size_t i = 0; i < water.triangles.size(); ++i) {
        for (std::uint32_t k = 0; k < 3; ++k) {
            const Vec2 from = toMetres(cornerOf(water, water.triangles[i], k));
            const Vec2 to = toMetres(cornerOf(water, water.triangles[i], (k + 1) % 3));
            if (!(from == a && to == b) && !(from == b && to == a)) continue;
            closed[i] |= std::uint8_t(1U << k);
            ++found;
        }
    }
    REQUIRE(found == 2);
}

}  // namespace

TEST_CASE("routes are the same with the baked tangents, without them, and with some") {
    const Sea sea(projectFile("samples/aegean.json"));
    const Water water = viewOf(sea.built().world.waters[0]);
    WaterMesh partly = sea.built().world.waters[0];
    Dice dice(1);
    for (auto& corner : partly.corners)
        corner.toRight = dice.below(2) == 0 ? corner.toRight : landbake::detail::CornerRecord::unbaked;
    const std::vector<std::uint8_t> allOpen(water.triangles.size());
    for (int i = 0; i < 500; ++i) {
        // Corners are the hardest ends.
        const Vec2 from = toMetres(water.points[dice.below(water.points.size())]);
        const Vec2 to = toMetres(water.points[dice.below(water.points.size())]);
        const double baked = searched(water, from, to);
        for (const double other : {searched(water, from, to, allOpen), searched(viewOf(partly), from, to),
                                   searched(water, to, from)})
            CHECK((other == baked || std::abs(other - baked) < 1e-6 * baked));
    }
}

TEST_CASE("corners in a row have tangents to their neighbours alone") {
    std::vector<std::string> row;
    row.reserve(100);
    for (int x = 0; x < 8000; x += 80) row.push_back(rectangle(x, 0, x + 20, 20));
    const Sea sea(row, "[16, 0]");
    for (const WaterMesh& water : sea.built().world.waters)
        CHECK(water.tangents.size() < 4 * water.corners.size());
    CHECK(sea.route({-100, 10}, {8100, 10}, 0).size() == 4);
}

TEST_CASE("a closed side sends a route round, and is not passed at its ends") {
    const Sea sea(
        {"[[0, 10], [50, 300], [-50, 300]]", "[[0, -10], [-50, -100], [50, -100]]",
         rectangle(1000, 0, 1300, 300) +
             R"(, "holes": [[[1010, 10], [1150, 140], [1290, 10], [1290, 290], [1150, 160], [1010, 290]]])"},
        "[0]");
    const Water water = viewOf(sea.built().world.waters[0]);
    std::vector<std::uint8_t> closed(water.triangles.size());
    closeGate(water, {0, 10}, {0, -10}, closed);
    closeGate(water, {1150, 140}, {1150, 160}, closed);
    CHECK(searched(water, {-50, 20}, {50, 20}) == doctest::Approx(2000 * std::hypot(50, 10)));
    CHECK(searched(water, {-50, 20}, {50, 20}, closed) == doctest::Approx(340'000));
    CHECK(searched(water, {1020, 50}, {1280, 50}) < 400'000);
    CHECK(searched(water, {1020, 50}, {1280, 50}, closed) == INFINITY);
}

}  // namespace baker::test
