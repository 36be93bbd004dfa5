#pragma once

#include "check/proof/progress.hpp"

namespace baker {

/// Reports each crossing after which a player, with only what it takes to get there, has no way back, and
/// gives their nodes. `known` is all that can be done.
std::set<std::size_t> reportTraps(Network& network, const Progress& progress, const Knowledge& known);

}  // namespace baker
