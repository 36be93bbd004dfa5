// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// Takes in where the game says that a ship is. From how that differs from what its controls should have done
/// in these seconds, the ship learns of the current, of how tightly it really turns, and of how far to trust
/// its plans.
void observe(Ship& ship, const ShipPose& pose, double seconds);

}  // namespace landbake::detail
