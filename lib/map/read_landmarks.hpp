#pragma once

#include "map/field.hpp"
#include "model/diagnostic.hpp"
#include "model/map.hpp"

namespace baker {

/// Reads and checks what an island places along its outline: its harbour edges and its anchors. The island's
/// id, city, profile and rings are set; with no rings, only the checks that need none are run.
void readLandmarks(Island& island, const Field& entry, const Settings& settings, Diagnostics& diagnostics);

}  // namespace baker
