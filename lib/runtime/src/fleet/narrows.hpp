// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// What a ship does for another that has its turn first in the narrows ahead.
struct Yield {
    double along = 0, aside = 0;  ///< Where on its lane it waits, as in `Lane::Place`.
    double since = 0;             ///< When that ship last got on.
    bool isInWay = false;         ///< It is within them already, and has to go back.
};

/// Takes a ticket for the next narrows on a ship's lane. Gives nothing if it may go on. `tickets` counts
/// those that have been taken.
std::optional<Yield> queueForNarrows(Ship& ship, const Scene& scene, std::uint64_t& tickets);

}  // namespace landbake::detail
