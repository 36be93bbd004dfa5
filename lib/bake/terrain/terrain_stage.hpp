// How terrain is built:
// 1. Sample the relief on a lattice, fade it by the distance to the top's rim, and level the anchors' pads.
// 2. Triangulate the top afresh within its rim, and insert each triangle's worst sample until none is off by
//    more than `heightError`.
// 3. Cut triangles where the material changes. The rim's sides are never cut, so the top still meets the
//    coast.
// 4. Sort the whole surface into buckets. Anchors, formations, scatter and the build grid then stand on the
//    runtime's own ground query.
#pragma once

#include <span>

#include "bake/pieces/island_piece.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Gives baked islands the interiors that their `terrain` and `buildGrid` ask for, and stands everything on
/// the ground that is drawn. Surfaces, LODs and the heights of anchors may change; coasts and hulls do not.
/// With an island that has terrain or anchors comes its whole landmass. The two lists run side by side.
void addTerrain(std::span<const IslandPlan> islands, const MeshOptions& meshOptions,
                std::span<IslandPiece> pieces);

}  // namespace baker
