#pragma once

#include "check/proof/network.hpp"

namespace baker {

/// Reports each city whose harbour is too small for the player's ship, and that the largest ship which it is
/// for cannot sail to. The world is one that `progressOf` takes. Says whether it could be checked
/// within the limit of crossings.
bool reportSmallHarbors(Network& network);

}  // namespace baker
