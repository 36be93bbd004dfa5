#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Reads and checks an island's harbour edges, given by number or by position. Its id and rings are set; with
/// no rings, only the checks that need none are run. Returns whether the edges are known.
bool readHarbor(MapIsland& island, const Field& entry, LostHarbors lost, Diagnostics& diagnostics);

/// Reads an island's `beaches`. Its id and rings are set.
void readBeaches(MapIsland& island, const Field& beaches, Diagnostics& diagnostics);

}  // namespace baker
