#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "model/baked.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// The hash of each file that a build read besides its map, or "" for one that it looked for in vain. Paths
/// are from the map's folder.
using InputHashes = std::map<std::string, std::string>;

/// Reads the settings' models, for a map in this folder.
Prefabs loadPrefabs(const Settings& settings, const std::filesystem::path& folder, InputHashes& inputs,
                    Diagnostics& diagnostics);

}  // namespace baker
