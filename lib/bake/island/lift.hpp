#pragma once

#include <vector>

#include "bake/island/bands.hpp"
#include "geometry/mesh.hpp"
#include "geometry/triangulation.hpp"

namespace baker {

/// Raises the triangulated bands to the profile's heights, with a wall wherever a beach face meets a cliff
/// face. A point has one height for all beach faces and one for all others, so the mesh has no crack.
Mesh lift(const Bands& bands, const std::vector<RegionTriangle>& triangles,
          const std::vector<ShoreEdge>& edges, const Profile& profile);

}  // namespace baker
