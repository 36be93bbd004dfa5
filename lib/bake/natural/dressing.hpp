#pragma once

#include "bake/natural/colouring.hpp"

namespace baker {

/// Makes meshes to draw from any of a sheet's triangles.
struct Dresser {
    const Sheet& sheet;
    std::span<const Look> looks;
    const CoastPlan& coast;
    Point origin;  ///< What the meshes count from.

    /// With one part for each material.
    std::vector<IndexedMesh> meshOf(std::span<const Corners> ground, std::span<const Corners> boulders) const;

    /// Two levels, of which the first is about `error` metres off and the second four times that. Both keep
    /// the border of `ground`, so they meet any level of what lies beyond.
    std::vector<CoarseSurface> coarserLevels(std::span<const Corners> ground,
                                             std::span<const Corners> boulders, double error) const;
};

/// A closed mesh as a natural island's cliffs look: in broad facets, which are up to `error` metres off it.
/// Its origin stands at `position` on the map.
std::vector<IndexedMesh> dressedAsRock(const IndexedMesh& rock, double error, Vec3 position,
                                       const IslandPlan& island);

}  // namespace baker
