#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Reads `settings.prefabs` into the settings' model files and anchor types. No model is opened.
void readPrefabs(const Field& prefabs, MapSettings& settings, Diagnostics& diagnostics);

}  // namespace baker
