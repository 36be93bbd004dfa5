#pragma once

#include <vector>

#include "model/baked.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// Places each anchor behind its shore point: at the back of the beach, or set back from the cliff's rim.
std::vector<PlacedAnchor> placeAnchors(const Island& island, double cliffSetback);

/// Warns of each anchor that does not stand on the baked surface.
Diagnostics checkAnchorsOnGround(const Island& island, const BakedIsland& baked);

}  // namespace baker
