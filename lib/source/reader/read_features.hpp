#pragma once

#include <optional>

#include "base/diagnostic.hpp"
#include "source/map/feature.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Nothing for one that has an error.
std::optional<MapFeature> readFeature(const Field& entry, Diagnostics& diagnostics);

/// None where any has an error, since the others would seem to leave land out.
std::vector<MapRegion> readRegions(const Field& regions, Diagnostics& diagnostics);

}  // namespace baker
