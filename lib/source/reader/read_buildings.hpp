#pragma once

#include "base/diagnostic.hpp"
#include "source/map/terrain_plan.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// The entries of `settings.buildingTypes` that are sound.
std::vector<MapBuildingType> readBuildings(const Field& buildings, Diagnostics& diagnostics);

}  // namespace baker
