// The work that islands' interiors ask for is counted before any is done.
#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"

namespace baker {

/// 2 m, doubled as often as it takes for the island's relief to be within its limit.
double resolutionFor(const Ring& outline);

/// Past a limit, no island keeps its terrain.
void checkTerrainLimits(std::vector<MapIsland>& islands, Diagnostics& diagnostics);

}  // namespace baker
