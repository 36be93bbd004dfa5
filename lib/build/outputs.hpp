#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <landbake/world.hpp>

#include "base/files.hpp"
#include "build/build.hpp"
#include "export/scene/omissions.hpp"

namespace baker {

struct OutputFile {
    std::string name;  ///< From the output folder.
    std::string bytes;
    std::string details;  ///< What else the manifest says of it: a JSON object, or empty.

    std::filesystem::path path() const { return pathOf(name); }
};

struct ExportOptions {
    std::string engine = "generic", format = "glb", split = "none";
    bool instancing = false, lods = false, gridOverlay = false;
    double chunkSize = 0;                         ///< Metres, or 0 for whole surfaces.
    int minimap = 0, shoreMap = 0, depthMap = 0;  ///< The longer side in pixels, or 0 for none.
    double shoreRange = 64;                       ///< Metres.
};

/// A folder, and what goes into it for each map.
struct Output {
    std::filesystem::path folder;
    std::optional<ExportOptions> exported;  ///< With none, the files of `bake`.
};

/// What a manifest says of the call that made it. The default is `bake`'s.
struct Call {
    std::string command = "bake";
    std::string engine;
    std::string options = "{}";  ///< JSON: those that change the bytes, the engine among them.
};

Call callOf(const ExportOptions& options);
Call callOf(const Output& output);

/// All that one command writes for one map.
struct Outputs {
    Call call;
    std::vector<OutputFile> files;
    OutputFile manifest;
    Omissions omissions;
    std::vector<std::string> notes;  ///< What else to tell the user.
};

/// The names of the files that `bake` writes for a map, the manifest's among them.
std::vector<std::string> bakedNames(const std::filesystem::path& map);

std::string manifestName(const std::filesystem::path& map);

/// The map's file name, without its extension.
std::string mapNameOf(const Outputs& outputs);

/// Whether landbake could write a file of this name for the map. A manifest may have been edited or copied,
/// so it has a say over no others.
bool isOutputName(const std::string& name, const std::string& mapName);

/// Checked with the reader that games ship.
OutputFile landFileOf(const Build& build);

/// The .land, .glb, .svg and manifest of a build that has no error.
Outputs bakedOutputs(const Build& build);

}  // namespace baker
