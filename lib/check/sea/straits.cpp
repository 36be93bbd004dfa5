// The narrowest place of a strait joins two corners, or a corner and its foot on a wall. With the walls cut
// at those feet, every such place is a side of a Delaunay triangle (Lens and Boigelot, "From constrained
// Delaunay triangulations to roadmap graphs with arbitrary clearance", 2016).
#include "check/sea/straits.hpp"

#include <queue>

#include <landbake/detail/water.hpp>

#include "bake/routes/clear_water.hpp"
#include "bake/routes/water_mesh.hpp"
#include "check/sea/berths.hpp"

namespace baker {
namespace {

using landbake::detail::Link;
using landbake::detail::nextOf3;
using landbake::detail::previousOf3;

/// Looks from a triangle's corner, across the side opposite, for a wall that is nearer than its other
/// corners.
std::optional<Vec2> footAcross(const LinkedTriangles& water, std::uint32_t index, std::uint32_t side,
                               double widest) {
    const auto cornerAt = [&](std::uint32_t k) {
        return toMetres(water.points[water.triangles[index].corners[k]]);
    };
    const Vec2 corner = cornerAt(previousOf3(side));
    const double limit =
        std::min({widest, length(cornerAt(side) - corner), length(cornerAt(nextOf3(side)) - corner)});
    for (;;) {
        const double share = nearestAlong(corner, cornerAt(side), cornerAt(nextOf3(side)));
        const Vec2 foot = lerp(cornerAt(side), cornerAt(nextOf3(side)), share);
        if (share == 0 || share == 1 || length(foot - corner) >= limit) return std::nullopt;
        const std::uint32_t next = water.triangles[index].across[side];
        if (next == LinkedTriangle::none) return foot;
        const std::uint32_t entry = water.triangles[next].sideTo(std::exchange(index, next));
        const Vec2 apex = cornerAt(previousOf3(entry));
        // Only the longer of the two other sides can pass nearer than the apex does.
        side = length(apex - cornerAt(nextOf3(entry))) > length(apex - cornerAt(entry)) ? nextOf3(entry)
                                                                                        : previousOf3(entry);
    }
}

std::vector<Vec2> feetOf(const LinkedTriangles& water, double widest) {
    std::vector<Vec2> feet;
    for (std::uint32_t index = 0; index < water.triangles.size(); ++index) {
        for (std::uint32_t side = 0; side < 3; ++side) {
            if (const std::optional<Vec2> foot = footAcross(water, index, side, widest))
                feet.push_back(*foot);
        }
    }
    return feet;
}

}  // namespace

WaterMesh straitWater(const std::vector<Polygon>& islands, double largestClearance) {
    const std::vector<Vec2> feet = feetOf(clearWater(islands, 0), widthNeededBy(largestClearance) + 1);
    return toWaterMesh(clearWater(islands, 0, feet));
}

std::vector<std::optional<Strait>> narrowestPlaces(const WaterMesh& straitWater,
                                                   std::span<const Point> starts,
                                                   std::span<const Point> goals) {
    // Dijkstra's search from the goals, for the greatest least width.
    std::vector<std::optional<Strait>> straits(straitWater.triangles.size());
    std::priority_queue<std::pair<double, std::uint32_t>> queue;
    const auto reach = [&](std::uint32_t triangle, Strait strait) {
        if (straits[triangle] && straits[triangle]->width >= strait.width) return;
        straits[triangle] = strait;
        queue.emplace(strait.width, triangle);
    };
    for (const Point goal : goals) {
        if (const auto place = locate(viewOf(straitWater), goal))
            reach(place->triangle, {toMetres(goal), HUGE_VAL});
    }
    while (!queue.empty()) {
        const std::uint32_t index = queue.top().second;
        queue.pop();
        const auto& [corners, across, basin] = straitWater.triangles[index];
        for (std::uint32_t k = 0; k < 3; ++k) {
            if (across[k].kind() == Link::Wall) continue;
            const Point from = straitWater.points[corners[k]];
            const Point to = straitWater.points[corners[nextOf3(k)]];
            const Strait side{lerp(toMetres(from), toMetres(to), 0.5), distance(from, to) / 1000};
            reach(across[k].triangle(), side.width < straits[index]->width ? side : *straits[index]);
        }
    }

    std::vector<std::optional<Strait>> found;
    for (const Point start : starts) {
        const auto place = locate(viewOf(straitWater), start);
        found.push_back(place ? straits[place->triangle] : std::nullopt);
    }
    return found;
}

}  // namespace baker
