#include "pipeline/build.hpp"

#include <fmt/format.h>

#include <deque>

#include "map/map_file.hpp"
#include "model/limits.hpp"
#include "pipeline/files.hpp"
#include "pipeline/outputs.hpp"
#include "world/proof.hpp"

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
    if (options.cache != nullptr) build.cacheUse = options.cache->trim();
    return {std::move(file), std::move(build)};
}

/// `Game` reads only a world's features, and the rest may not have been baked.
OpenLand featuresAlone(const Map& map) {
    Build bare{.map = {.settings = map.settings, .features = map.features}};
    bare.map.settings.clearances.clear();
    bare.map.settings.player.radius.reset();
    bare.world = runStages(bare.map, {}, bare.diagnostics);
    return openLandOf(bare);
}

/// A harbour that no other can be sailed to from has its warning already.
void addNew(Diagnostics& known, Diagnostics more) {
    std::set<std::string> cutOff;
    for (const Diagnostic& found : known) {
        if (found.code == code::unreachableHarbor || found.code == code::noShipFits)
            cutOff.insert(found.place.pointer);
    }
    std::erase_if(more, [&](const Diagnostic& found) {
        return found.code == code::unreachableHarbor && cutOff.contains(found.place.pointer);
    });
    append(known, std::move(more));
}

void addProof(std::span<StagedMap> maps, bool isWhole) {
    std::vector<WorldPart> parts;
    for (const StagedMap& map : maps)
        parts.push_back({map.build.source.stem().string(), &map.build.map, &map.build.world,
                         [&map](const Diagnostic& found) { return map.file.value().allows(found); }});
    std::deque<OpenLand> lands;
    Proof proof = prove(std::move(parts), isWhole,
                        [&](const Map& map) { return &*lands.emplace_back(featuresAlone(map)).world; });
    for (std::size_t i = 0; i < maps.size(); ++i) {
        Build& build = maps[i].build;
        addNew(build.diagnostics, std::move(proof.maps[i].diagnostics));
        build.world.opening = std::move(proof.maps[i].opening);
        build.unchecked = std::move(proof.maps[i].unchecked);
    }
    maps[0].build.walkthrough = std::move(proof.walkthrough);
}

std::vector<Build> proved(std::span<StagedMap> maps, bool isWhole, Depth depth) {
    if (depth != Depth::Read) addProof(maps, isWhole);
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
    ByName<std::filesystem::path> names;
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
    for (const Island& island : build.map.islands) counts.vertices += vertexCount(island.rings);
    for (const BakedIsland& island : build.world.islands) {
        counts.triangles += triangleCount(island.surface);
        counts.hulls += island.hulls.size();
        counts.anchors += island.anchors.size();
    }
    return counts;
}

}  // namespace baker
