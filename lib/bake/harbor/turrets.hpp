#pragma once

#include <vector>

#include "bake/pieces/pieces.hpp"

namespace baker {

struct Turret {
    Point position;
    bool foundWater = false;
};

/// A dock's turrets from left to right, each slid along its arc toward the facing until it is in the water.
std::vector<Turret> placeTurrets(const PlacedAnchor& dock, const TurretSettings& settings,
                                 Handedness handedness, const Land& land);

}  // namespace baker
