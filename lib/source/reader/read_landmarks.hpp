#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Reads and checks what an island places along its outline: its harbour edges and its anchors. The island's
/// id, city, profile and rings are set; with no rings, only the checks that need none are run.
void readLandmarks(MapIsland& island, const Field& entry, const MapSettings& settings, LostHarbors lost,
                   Diagnostics& diagnostics);

}  // namespace baker
