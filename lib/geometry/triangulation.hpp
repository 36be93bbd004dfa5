#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "geometry/mesh.hpp"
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

struct PatchTriangle {
    std::array<Vec3, 3> corners;
    std::array<bool, 3> isBorder{};  ///< For the side from each corner to the next.
};

/// Gives a point that a triangle needs as a vertex, if it needs any.
using Refinement = std::function<std::optional<Vec3>(const PatchTriangle&)>;

/// A constrained Delaunay triangulation of the ground within the border of `patch`, which is welded and faces
/// up. It has the border's vertices, `points`, and each point that `pointFor` asks for in a triangle, until
/// it asks for none. A point that is not strictly within the border is left out. Gives nothing where the
/// border crosses itself.
std::optional<IndexedMesh> refinePatch(const IndexedMesh& patch, std::span<const Float3> points,
                                       const Refinement& pointFor);

/// The triangles of the ground in region 0 of `border`, facing up. `points` start with the border's own, are
/// distinct on the plan, and gain those that `pointFor` asks for. Among the first `steepCount`, sides are
/// flipped to be short in space, so that they run along a cliff's ledges and not across them. Gives nothing
/// where the border is no subdivision.
std::optional<std::vector<std::array<std::uint32_t, 3>>> drape(Subdivision border, std::vector<Vec3>& points,
                                                               std::size_t steepCount,
                                                               const Refinement& pointFor);

struct LinkedTriangle {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::array<std::uint32_t, 3> corners{};  ///< Counter-clockwise, from the lowest index.
    std::array<std::uint32_t, 3> across{};   ///< The triangle past the side from each corner to the next.

    std::uint32_t sideTo(std::uint32_t neighbour) const {
        return across[0] == neighbour ? 0 : across[1] == neighbour ? 1 : 2;
    }
};

struct LinkedTriangles {
    std::vector<Point> points;
    std::vector<LinkedTriangle> triangles;  ///< Sorted by corners.
};

/// The constrained Delaunay triangulation of all that the curves do not wind round, out to the limit of
/// the grid. No triangle is linked across an edge of theirs. Sides follow the traces too.
LinkedTriangles triangulateOutside(const Arrangement& arrangement);

}  // namespace baker
