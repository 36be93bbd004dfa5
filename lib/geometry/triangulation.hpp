#pragma once

#include <array>
#include <optional>
#include <vector>

#include "geometry/subdivision.hpp"

namespace baker {

struct RegionTriangle {
    std::array<std::size_t, 3> corners{};  ///< Counter-clockwise, from the lowest index.
    RegionId region = outside;
    std::array<RegionId, 3> beyond{};  ///< The region across the side from each corner to the next.
};

/// The constrained Delaunay triangulation of every region, sorted by corners. No point is added, and the
/// points are distinct. Gives nothing where the borders are no subdivision: two cross, a point lies on
/// one, or they disagree about whose ground lies between them, as round a region that is inside out.
std::optional<std::vector<RegionTriangle>> triangulate(const Subdivision& subdivision);

}  // namespace baker
