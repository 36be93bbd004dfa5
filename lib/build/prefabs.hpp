#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "bake/pieces/meshes.hpp"
#include "base/diagnostic.hpp"
#include "source/map/map.hpp"

namespace baker {

/// The hash of each file that a build read besides its map, or "" for one that it looked for in vain. Paths
/// are from the map's folder.
using InputHashes = std::map<std::string, std::string>;

/// Reads the settings' models, for a map in this folder. They may read files within its project, and within
/// `readableFolders`.
Prefabs loadPrefabs(const MapSettings& settings, const std::filesystem::path& folder,
                    std::span<const std::filesystem::path> readableFolders, InputHashes& inputs,
                    Diagnostics& diagnostics);

}  // namespace baker
