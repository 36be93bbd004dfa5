#include "build/build.hpp"

#include <fmt/format.h>

#include <map>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "build/outputs.hpp"
#include "build/proving.hpp"
#include "source/reader/map_file.hpp"

namespace baker {
namespace {

/// A map that has been through its own stages, and waits for the proof of its world.
struct StagedMap {
    std::optional<MapFile> file;  ///< None for one that is too large to read.
    Build build;                  ///< With the diagnostics of the stages alone.
};

StagedMap staged(const std::filesystem::path& path, std::optional<std::string> text,
                 const RunOptions& options) {
    if (!text) return {std::nullopt, {path, {MapFile::tooLarge(path.string())}}};
    MapFile file(path.string(), std::move(*text));
    Build build{.source = path,
                .mapDigest = digestOf(file.normalText()),
                .map = file.map(),
                .spelling = file.spelling()};
    if (options.depth != Depth::Read) build.world = runStages(build.map, options, build.diagnostics);
    build.world.prefabs = loadPrefabs(build.map.settings, path.parent_path(), options.readableFolders,
                                      build.otherInputs, build.diagnostics);
    if (options.depth != Depth::Read && build.map.isRead()) build.land = openLandOf(build);
    if (options.cache != nullptr) build.cacheUse = options.cache->trim();
    return {std::move(file), std::move(build)};
}

std::vector<Build> proved(std::span<StagedMap> maps, bool isWhole, Depth depth) {
    std::vector<MapToProve> parts;
    for (StagedMap& map : maps)
        parts.push_back(
            {&map.build, [&map](const Diagnostic& found) { return map.file.value().allows(found); }});
    if (depth != Depth::Read) addProof(parts, isWhole);
    std::vector<Build> builds;
    for (auto& [file, build] : maps) {
        if (file) build.diagnostics = file->report(std::move(build.diagnostics));
        builds.push_back(std::move(build));
    }
    return builds;
}

Build provedAlone(StagedMap map, Depth depth) { return std::move(proved({&map, 1}, false, depth)[0]); }

}  // namespace

Build buildFile(const std::filesystem::path& path, const RunOptions& options) {
    return provedAlone(staged(path, readFile(path, limit::fileBytes), options), options.depth);
}

Build buildText(const std::filesystem::path& path, std::string text, const RunOptions& options) {
    return provedAlone(staged(path, std::move(text), options), options.depth);
}

std::vector<Build> buildWorld(const std::vector<std::filesystem::path>& paths, const RunOptions& options) {
    std::map<std::string, std::filesystem::path, NameOrder> names;
    for (const std::filesystem::path& path : paths) {
        if (const auto [first, isNew] = names.emplace(path.stem().string(), path); !isNew)
            throw CallError(fmt::format(
                "{} and {} have the same name, which portals and saves go by; rename one, or name it once",
                first->second.string(), path.string()));
    }
    std::vector<StagedMap> maps;
    maps.reserve(paths.size());
    for (const std::filesystem::path& path : paths)
        maps.push_back(staged(path, readFile(path, limit::fileBytes), options));
    return proved(maps, true, options.depth);
}

std::vector<std::filesystem::path> inputsOf(const Build& build) {
    std::vector<std::filesystem::path> paths = {build.source};
    const std::filesystem::path folder = build.source.parent_path();
    for (const auto& [path, hash] : build.otherInputs) paths.push_back(folder / path);
    for (const PrefabFile& prefab : build.map.settings.prefabs) paths.push_back(folder / prefab.path);
    return paths;
}

Counts countsOf(const Build& build) {
    Counts counts{.islands = build.map.islands.size(),
                  .harbors = build.world.harbors.size(),
                  .features = build.map.features.size()};
    for (const MapIsland& island : build.map.islands) counts.vertices += vertexCount(island.rings);
    for (const BakedIsland& island : build.world.islands) {
        counts.triangles += triangleCount(island.surface);
        counts.hulls += island.hulls.size();
        counts.anchors += island.anchors.size();
    }
    return counts;
}

}  // namespace baker
