#pragma once

#include <span>

#include "geometry/triangulation.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Walls and margins stand between one clearance from what they surround and this many.
inline constexpr double widestWall = 1.02;

/// Loops round all that is within `clearance` metres of the shapes, with that on their left.
std::vector<Ring> wallsOf(std::span<const Polygon> shapes, double clearance);

/// The water that keeps `clearance` metres from land, as triangles. Its walls have a corner at each of the
/// `cuts` that they pass.
LinkedTriangles clearWater(std::span<const Polygon> islands, double clearance,
                           std::span<const Vec2> cuts = {});

}  // namespace baker
