#pragma once

#include <vector>

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// A harbour, with only its island and dock filled in, for the first Dock of each city.
std::vector<Harbor> findHarbors(const Map& map);

/// Adds the patrol grid, the spawn point and the turrets.
void bakeHarbor(Harbor& harbor, const Map& map, const PlacedAnchor& dock, const Land& land,
                Diagnostics& diagnostics);

}  // namespace baker
