#pragma once

#include "map/field.hpp"
#include "model/diagnostic.hpp"
#include "model/map.hpp"

namespace baker {

/// Reads `settings.prefabs` into the settings' model files and anchor types. No model is opened.
void readPrefabs(const Field& prefabs, Settings& settings, Diagnostics& diagnostics);

}  // namespace baker
