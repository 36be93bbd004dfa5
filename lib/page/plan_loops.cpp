#include "page/plan_loops.hpp"

namespace baker {

std::vector<Ring> chained(PlanSides sides) {
    constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();
    std::vector<Ring> loops;
    while (!sides.empty()) {
        Ring& loop = loops.emplace_back();
        for (auto side = sides.begin(); side != sides.end();) {
            const auto [from, to] = sides.extract(side).value();
            loop.push_back(from);
            side = to == loop.front() ? sides.end() : sides.lower_bound({to, {least, least}});
        }
    }
    return loops;
}

std::vector<Ring> loopsOf(const IndexedMesh& part, Point origin) {
    const auto cornerAt = [&](std::size_t index) {
        const Float3& position = part.positions[part.indices[index]];
        return origin + toGrid({double{position[0]}, double{position[2]}});
    };
    PlanSides border;
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
        const Point from = cornerAt(i);
        const Point to = cornerAt(i % 3 == 2 ? i - 2 : i + 1);
        if (const auto twin = border.find({to, from}); twin != border.end()) {
            border.erase(twin);
        } else if (from != to) {
            border.emplace(from, to);
        }
    }
    return chained(std::move(border));
}

std::vector<Ring> loopsAround(const Water& water) {
    using namespace landbake::detail;
    const auto isAtEndOfGrid = [](Point point) { return std::abs(point.x) == gridLimit; };
    PlanSides walls;
    for (const TriangleRecord& triangle : water.triangles) {
        for (std::uint32_t side = 0; side < 3; ++side) {
            const Point from = water.points[triangle.corners[side]];
            if (triangle.across[side].kind() == Link::Wall && !isAtEndOfGrid(from))
                walls.emplace(from, water.points[triangle.corners[nextOf3(side)]]);
        }
    }
    return chained(std::move(walls));
}

}  // namespace baker
