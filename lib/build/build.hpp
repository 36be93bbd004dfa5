#pragma once

#include <filesystem>
#include <string>

#include "bake/link/open_land.hpp"
#include "build/cache/cache.hpp"
#include "build/prefabs.hpp"
#include "build/stages.hpp"
#include "check/proof/walkthrough.hpp"
#include "source/reader/normalize.hpp"

namespace baker {

/// A map file taken through every stage. With an error among the diagnostics, the rest is incomplete.
struct Build {
    std::filesystem::path source;
    Diagnostics diagnostics;
    std::vector<std::string> unchecked;  ///< Each says what was not checked, and why.
    Digest mapDigest{};                  ///< The parsed map's digest: layout and comments do not count.
    std::string textHash;                ///< The hash of the map's file, as `hashOfFile` gives it.
    Map map;
    OpenLand land;  ///< What a game would get. It is open where the stages ran, even for a map with errors.
    Meshes meshes;
    std::optional<GatedWater> playerWater;
    Opening opening;
    Spelling spelling;
    InputHashes otherInputs;
    CacheUse cacheUse;
    Walkthrough walkthrough;  ///< The whole world's walkthrough, on its first map. Empty if none was played.

    const landbake::World& world() const { return *land.world; }
};

/// Throws `CallError` when the file cannot be read.
Build buildFile(const std::filesystem::path& path, const RunOptions& options);

/// For a file's text that is already in memory.
Build buildText(const std::filesystem::path& path, std::string text, const RunOptions& options);

/// For maps that portals join, which are checked as one. Throws `CallError` when a file cannot be read, or
/// two have one name.
std::vector<Build> buildWorld(const std::vector<std::filesystem::path>& paths, const RunOptions& options);

struct MapText {
    std::filesystem::path path;
    std::string text;
};

/// As `buildWorld`, for texts in memory, where only the first is to be used: the rest are just checked.
std::vector<Build> buildFirstInWorld(std::vector<MapText> texts, RunOptions options);

/// An empty sea, for a file that could not be read.
Build emptyBuild(const std::filesystem::path& path);

/// A hash of all inputs and of the tool's release.
Digest bakeIdOf(const Build& build);

/// The map, and each file of its models, whether or not it could be read.
std::vector<std::filesystem::path> inputsOf(const Build& build);

struct Counts {
    std::size_t islands = 0, vertices = 0, triangles = 0, hulls = 0, anchors = 0, harbors = 0, features = 0;
};

Counts countsOf(const Build& build);

}  // namespace baker
