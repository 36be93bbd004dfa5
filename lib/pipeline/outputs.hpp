#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <landbake/world.hpp>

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

Digest bakeIdOf(const Build& build);

/// The bytes of a .land file, opened with the reader that games ship.
struct OpenLand {
    OpenLand() = default;
    explicit OpenLand(std::string file, landbake::Trust trust = landbake::Trust::Verify)
        : bytes(std::make_unique<std::string>(std::move(file))),
          world(landbake::World::fromBytes(std::as_bytes(std::span(*bytes)), trust)) {}

    std::unique_ptr<const std::string> bytes;
    landbake::Result<landbake::World> world;
};

/// What a build would give a game, for asking questions of. The build may have errors, if its map was read.
OpenLand openLandOf(const Build& build);

/// The .land, .glb, .svg and manifest of a build that has no error.
Outputs bakedOutputs(const Build& build);

}  // namespace baker
