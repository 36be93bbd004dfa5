#pragma once

#include "check/proof/network.hpp"

namespace baker {

/// Checks each portal whose map is there, and says whether all lead to a spawn. `isWhole` makes a missing map
/// an error.
bool checkPortals(Network& network, bool isWhole);

/// Says whether there is exactly one.
bool checkStart(Network& network);

/// That each signal, flag and currency has a source, and each signal a listener.
void checkSources(Network& network);

}  // namespace baker
