// Ground that has its shape, and no colours yet.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// What lies at a vertex, before slope, height and noise have their say.
struct Cover {
    double sand = 0, bare = 0;  ///< Each 0..1. Sand lies over bare rock, and that over grass.
    bool isCrag = false;        ///< Of a cliff or a boulder, whose steep faces are shaded flat.
    std::uint32_t island = 0;   ///< On the seabed, the nearest.
    double light = 1;           ///< Less than 1 in a recess, or under a boulder.
    bool isTurf = false;        ///< Its grass holds on any slope, as on a dune.
    double boulderChance = 0;   ///< How likely one is to stand on the vertex.
    double boulderSize = 0;     ///< The most metres across it.
};

using Corners = std::array<std::uint32_t, 3>;

inline constexpr std::size_t boulderTriangles = 20;

struct Sheet {
    std::vector<Vec3> points;  ///< On the map.
    std::vector<Cover> covers;
    std::vector<Corners> triangles;  ///< (b - a) x (c - a) points out of the ground.
    std::vector<Corners> boulders;   ///< Closed shells, one after another, which are sunk in that ground.

    bool touchesWaterline(const Corners& corners) const {
        return std::ranges::any_of(corners, [&](std::uint32_t i) { return points[i].y == 0; });
    }

    std::uint32_t add(Vec2 place, double height, const Cover& cover) {
        points.push_back({place.x, height, place.z});
        covers.push_back(cover);
        return static_cast<std::uint32_t>(points.size() - 1);
    }
};

inline Vec3 directionOrUp(Vec3 way) { return length(way) > 0 ? unit(way) : Vec3{0, 1, 0}; }

/// A place that a float holds exactly, counted from any whole metre within 65 km.
inline Vec2 onFloatGrid(Vec2 place) {
    return {std::round(place.x * 256) / 256, std::round(place.z * 256) / 256};
}

}  // namespace baker
