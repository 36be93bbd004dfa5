#pragma once

#include <vector>

#include "bake/pieces/baked.hpp"

namespace baker {

/// Places each anchor behind its shore point: at the back of the beach, or set back from the cliff's rim.
/// Where that is not on `baked.surface`, which has no relief yet, it goes to the ground nearby. A free anchor
/// is left at sea level.
std::vector<PlacedAnchor> placeAnchors(const MapIsland& island, const BakedIsland& baked,
                                       double cliffSetback);

}  // namespace baker
