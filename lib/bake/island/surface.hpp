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
