#pragma once

#include <vector>

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// Places each anchor behind its shore point: at the back of the beach, or set back from the cliff's rim.
/// Where that is not on `meshes.surface`, which has no relief yet, it goes to the ground nearby. A free
/// anchor is left at sea level.
std::vector<PlacedAnchor> placeAnchors(const IslandPlan& island, const IslandMeshes& meshes,
                                       double cliffSetback);

}  // namespace baker
