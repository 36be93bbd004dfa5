#pragma once

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// The records of a map's features and regions. `islands` are the map's, baked.
AtlasRecords atlasOf(const Map& map, const std::vector<BakedIsland>& islands, Diagnostics& diagnostics);

}  // namespace baker
