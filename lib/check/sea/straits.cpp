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

}  // namespace

std::vector<Vec2> feetOfStraits(const Water& water, double largestClearance) {
    const double widest = 1000 * (widthNeededBy(largestClearance) + 1);
    std::vector<Vec2> feet;
    for (std::uint32_t triangle = 0; triangle < water.triangles.size(); ++triangle) {
        for (std::uint32_t side = 0; side < 3; ++side) {
            // A foot that is farther than a corner of the triangle makes no narrower strait than that does.
            const auto cornerAt = [&](std::uint32_t k) {
                return cornerOf(water, water.triangles[triangle], k % 3);
            };
            const double range = std::min({widest, distance(cornerAt(side + 2), cornerAt(side)),
                                           distance(cornerAt(side + 2), cornerAt(side + 1))});
            if (const std::optional<Vec2> foot = footAcross(water, triangle, side, range))
                feet.push_back(*foot * 0.001);
        }
    }
    return feet;
}

WaterMesh straitWater(const std::vector<Polygon>& islands, const std::vector<Vec2>& feet) {
    return toWaterMesh(clearWater(islands, 0, feet));
}

std::vector<std::uint32_t> basinsOf(const WaterMesh& straitWater, double clearance) {
    const double narrowest = 2 * landbake::detail::turningRadiusOf(toMillimetres(clearance));
    std::vector<std::uint32_t> basins(straitWater.triangles.size());
    for (std::uint32_t first = 0; first < basins.size(); ++first) {
        for (std::vector pending{first}; !pending.empty();) {
            const std::uint32_t index = pending.back();
            pending.pop_back();
            if (basins[index] != 0) continue;
            basins[index] = first + 1;
            const auto& [corners, across, pocket] = straitWater.triangles[index];
            for (std::uint32_t k = 0; k < 3; ++k) {
                if (across[k].kind() != Link::Wall &&
                    distance(straitWater.points[corners[k]], straitWater.points[corners[nextOf3(k)]]) >=
                        narrowest)
                    pending.push_back(across[k].triangle());
            }
        }
    }
    return basins;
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
        const auto& [corners, across, pocket] = straitWater.triangles[index];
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
