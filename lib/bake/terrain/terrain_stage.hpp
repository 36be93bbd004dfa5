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
