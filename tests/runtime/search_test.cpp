#include <landbake/detail/search.hpp>

#include "support/sandbox.hpp"
#include "support/seas.hpp"

namespace baker::test {
namespace {

/// Millimetres; infinite when there is no way.
double searched(const Water& water, Vec2 from, Vec2 to) {
    landbake::detail::Workspace work;
    if (findPath(water, *locate(water, toGrid(from)), *locate(water, toGrid(to)), work) !=
        landbake::Status::Ok)
        return INFINITY;
    double total = 0;
    for (std::size_t i = 1; i < work.path.size(); ++i) total += distance(work.path[i - 1], work.path[i]);
    return total;
}

}  // namespace

TEST_CASE("routes are the same with the baked tangents, without them, and with some") {
    const Sea sea(projectFile("samples/aegean.json"));
    const Water water = sea.water(0);
    WaterMesh partly = piecesOf(projectFile("samples/aegean.json")).waters.at(0);
    WaterMesh none = partly;
    for (auto& corner : none.corners) corner.toRight = landbake::detail::CornerRecord::unbaked;
    Dice dice(1);
    for (auto& corner : partly.corners)
        corner.toRight = dice.below(2) == 0 ? corner.toRight : landbake::detail::CornerRecord::unbaked;
    for (int i = 0; i < 500; ++i) {
        // Corners are the hardest ends.
        const Vec2 from = toMetres(water.points[dice.below(water.points.size())]);
        const Vec2 to = toMetres(water.points[dice.below(water.points.size())]);
        const double baked = searched(water, from, to);
        for (const double other : {searched(viewOf(none), from, to), searched(viewOf(partly), from, to),
                                   searched(water, to, from)})
            CHECK((other == baked || std::abs(other - baked) < 1e-6 * baked));
    }
}

TEST_CASE("corners in a row have tangents to their neighbours alone") {
    std::vector<std::string> row;
    row.reserve(100);
    for (int x = 0; x < 8000; x += 80) row.push_back(rectangle(x, 0, x + 20, 20));
    const Sea sea(row, "[16, 0]");
    for (const Water& water : {sea.water(0), sea.water(1)})
        CHECK(water.tangents.size() < 4 * water.corners.size());
    CHECK(sea.route({-100, 10}, {8100, 10}, 0).size() == 4);
}

}  // namespace baker::test
