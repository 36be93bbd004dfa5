#pragma once

#include <span>

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// Replaces the plain surface of each island that has a `coast`, with its relief, and adds the
/// LODs or chunks that the options ask for. Hulls, and the places of anchors on the plan, stay. The two lists
/// run side by side, and an island comes with its whole landmass.
void makeCoastsNatural(std::span<const IslandPlan> islands, const MeshOptions& meshOptions,
                       std::span<IslandPiece> pieces);

/// Makes the formations of a natural island look like its cliffs.
void dressFormations(const IslandPlan& island, IslandPiece& piece);

}  // namespace baker
