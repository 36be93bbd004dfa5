#pragma once

#include <numbers>

#include "geometry/mesh.hpp"

namespace baker {

/// Gives a triangle UVs in metres, as seen along the nearest of a few directions: from above, or from one of
/// eight sides at 60 degrees. So no texture is stretched by more than a quarter, and neighbours mostly agree.
inline void mapTriangle(std::span<MeshVertex, 3> corners) {
    constexpr double slant = std::numbers::sqrt2 / 2, sine = std::numbers::sqrt3 / 2;
    constexpr std::array<Vec2, 8> sides = {{{1, 0},
                                            {slant, slant},
                                            {0, 1},
                                            {-slant, slant},
                                            {-1, 0},
                                            {-slant, -slant},
                                            {0, -1},
                                            {slant, -slant}}};
    const Vec3 normal = areaNormalOf({corners[0].position, corners[1].position, corners[2].position});
    const bool isLevel = std::abs(normal.y) >= sine * length(normal);
    const Vec2 side = std::ranges::max(sides, {}, [&](Vec2 way) { return dot(way, planOf(normal)); });
    for (MeshVertex& corner : corners) {
        const Vec2 plan = planOf(corner.position);
        corner.uv = isLevel
                        ? toFloats(plan.x, plan.z)
                        : toFloats(-dot(plan, leftOf(side)), std::copysign(0.5, normal.y) * dot(plan, side) -
                                                                 sine * double{corner.position[1]});
    }
}

}  // namespace baker
