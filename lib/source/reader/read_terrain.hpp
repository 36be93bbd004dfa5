#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Reads the `terrain` and the `buildGrid` of an island whose rings are sound. Nothing where it has neither,
/// or where either is at fault.
std::optional<TerrainPlan> readTerrain(const MapIsland& island, const Field& entry,
                                       const MapSettings& settings, Diagnostics& diagnostics);

/// Gives a flat terrain to each island that has none, but is one landmass with an island that has. Ground
/// queries would otherwise miss its surface, and answer with the one that it buries.
void extendGroundOverLandmasses(std::vector<MapIsland>& islands, const MapSettings& settings);

/// Lets each formation in the sea reach down to the hulls' bottom, or to below the map's deepest seabed.
void findSeaFloors(std::vector<MapIsland>& islands, double hullBottom);

}  // namespace baker
