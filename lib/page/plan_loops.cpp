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
    std::vector<Point> corners;
    corners.reserve(part.positions.size());
    for (const Float3& position : part.positions) corners.push_back(origin + toGrid(planOf(position)));
    // Each side from its lesser end, by whether it runs that way. A side within the part is in both.
    std::array<std::vector<std::pair<Point, Point>>, 2> sides;
    for (std::size_t i = 0; i < part.indices.size(); ++i) {
        const Point from = corners[part.indices[i]];
        const Point to = corners[part.indices[i % 3 == 2 ? i - 2 : i + 1]];
        if (from != to) sides[from < to ? 0 : 1].emplace_back(std::minmax(from, to));
    }
    std::ranges::for_each(sides, std::ranges::sort);
    PlanSides border;
    std::ranges::set_difference(sides[0], sides[1], std::inserter(border, border.end()));
    std::vector<std::pair<Point, Point>> backward;
    std::ranges::set_difference(sides[1], sides[0], std::back_inserter(backward));
    for (const auto& [to, from] : backward) border.emplace(from, to);
    return chained(std::move(border));
}

}  // namespace baker
