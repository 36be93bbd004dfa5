#pragma once

#include "bake/pieces/meshes.hpp"
#include "build/named_files.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Reads the settings' models.
Prefabs loadPrefabs(const MapSettings& settings, NamedFiles& files, Diagnostics& diagnostics);

/// The materials, with the textures that their files hold.
Materials withTextureFiles(Materials materials, NamedFiles& files, Diagnostics& diagnostics);

}  // namespace baker
