#pragma once

#include "check/proof/progress.hpp"

namespace baker {

/// Adds all that can be done to `known`, and gives for each map the step at which each thing comes within
/// reach. A step is all that the locks which are open so far allow.
std::vector<Opening> openUp(const Network& network, const Layout& layout, const Progress& progress,
                            Knowledge& known);

}  // namespace baker
