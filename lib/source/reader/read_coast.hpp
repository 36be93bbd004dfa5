#pragma once

#include <optional>

#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// From the island's `coast`, over that of the map's `settings`. Nothing for a plain coast, or a faulty one.
std::optional<CoastPlan> readCoast(const MapIsland& island, const Field& entry, const Field& settings,
                                   const MapSettings& shared);

/// Gives the settings the materials that the natural islands are drawn with.
void addCoastMaterials(const std::vector<MapIsland>& islands, MapSettings& settings);

}  // namespace baker
