// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// Takes a ticket for the next narrows on a ship's lane. Gives how far along the lane it must wait, if a ship
/// that goes the other way has its turn first. `tickets` counts those that have been taken.
std::optional<double> waitForNarrows(Ship& ship, const Scene& scene, std::uint64_t& tickets);

}  // namespace landbake::detail
