#pragma once

#include <span>

#include "model/baked.hpp"

namespace baker {

std::vector<landbake::detail::EdgeRecord> edgeRecordsOf(std::span<const Island> islands);

/// Fills in the grid, the tiles, the cells and the lists of an index that has its edges.
void buildLandTree(LandIndex& land);

}  // namespace baker
