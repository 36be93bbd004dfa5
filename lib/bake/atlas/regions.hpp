#pragma once

#include "bake/atlas/atlas_draft.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Shares out the islands and features, and links the regions. The draft has its features already.
void addRegions(const Map& map, const std::vector<IslandPiece>& islands, AtlasDraft& draft,
                Diagnostics& diagnostics);

}  // namespace baker
