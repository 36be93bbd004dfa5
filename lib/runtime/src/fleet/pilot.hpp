// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// Chooses the ship's dodge, if it needs one, and makes its track. It sails each plan ahead of time among
/// land and the tracks of other ships, and takes the one that loses the least time and runs the least risk.
void decide(Ship& ship, const Scene& scene);

}  // namespace landbake::detail
