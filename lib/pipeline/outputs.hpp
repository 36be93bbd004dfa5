#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/build.hpp"

namespace baker {

struct OutputFile {
    std::string name;  ///< With no folder.
    std::string bytes;
};

/// All that one command writes for one map.
struct Outputs {
    std::string command;
    std::vector<OutputFile> files;
    OutputFile manifest;
};

/// The names of the files that `bake` writes for a map, the manifest's among them.
std::vector<std::string> bakedNames(const std::filesystem::path& map);

/// The .land, .glb, .svg and manifest of a build that has no error.
Outputs bakedOutputs(const Build& build);

}  // namespace baker
