#pragma once

#include "bake/atlas/atlas_draft.hpp"
#include "bake/pieces/pieces.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// The records of a map's features, which need no island to be baked.
AtlasDraft featureRecordsOf(const Map& map);

/// Completes the records of the features with the regions. `islands` are the map's, baked.
AtlasRecords atlasOf(AtlasDraft draft, const Map& map, const std::vector<IslandPiece>& islands,
                     Diagnostics& diagnostics);

}  // namespace baker
