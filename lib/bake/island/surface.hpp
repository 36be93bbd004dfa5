// How a plain island's surface is built:
// 1. Move the island to its own origin, and bevel each reflex corner whose mitre ratio is above 2.
// 2. Build CGAL's straight skeleton, in doubles, only as far as the top's rim. The full one is slower, and
//    can crash. CGAL would try each reflex corner against every edge, so skeleton_builder.hpp gives it only
//    those within reach.
// 3. Cut the skeleton's faces at the back of the beach and at the rim, into a plan of labelled regions.
// 4. Snap-round the plan to a grid that floats hold exactly, so that writing it cannot flip a triangle.
// 5. Triangulate all regions at once, and raise them. Walls follow from the labels on each side of an edge.
// 6. Verify, because the skeleton is sometimes wrong with no error. On failure, try again with a seeded 1 mm
//    jitter.
#pragma once

#include <optional>

#include "geometry/mesh.hpp"
#include "source/map/map.hpp"

namespace baker {

struct Surface {
    Mesh mesh;  ///< Sand, rock and grass, those in use. Empty for a sliver too thin for a float to hold.
    /// For an island with no top, the inset of its highest ridge.
    std::optional<double> ridgeInset;
};

inline constexpr unsigned maxSurfaceTries = 12;

/// Whether a coast of this profile leaves a top on an island whose ridge is `ridgeInset` from the shore.
bool leavesTop(const Profile& profile, double ridgeInset);

/// The island's verified surface, relative to `origin`; nothing when no try gave a sound one.
std::optional<Surface> buildSurface(const IslandPlan& island, Point origin);

}  // namespace baker
