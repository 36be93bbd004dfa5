#pragma once

#include "build/named_files.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Gives each height map and mask its samples, on its terrain's lattice. A stage then has just the part of an
/// image that its island needs, and so has the cache's key.
void loadTerrainImages(std::vector<MapIsland>& islands, NamedFiles& files, Diagnostics& diagnostics);

}  // namespace baker
