// The borders of baked triangles, seen from above. A chart fills a few loops far faster than it does the
// triangles.
#pragma once

#include <set>
#include <vector>

#include "geometry/mesh.hpp"

namespace baker {

using PlanSides = std::multiset<std::pair<Point, Point>>;

/// As many of the sides leave each point as enter it.
std::vector<Ring> chained(PlanSides sides);

/// The ground that one part of a surface covers: a point is on it when it is within an odd number of the
/// loops.
std::vector<Ring> loopsOf(const IndexedMesh& part, Point origin);

}  // namespace baker
