#include "build/build.hpp"

#include <fmt/format.h>

#include <map>

#include "bake/link/link.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "build/formation_feet.hpp"
#include "build/grain_textures.hpp"
#include "build/proving.hpp"
#include "build/terrain_images.hpp"
#include "source/reader/map_file.hpp"

namespace baker {
namespace {

/// A map that has been through its own stages, and waits for the proof of its world.
struct StagedMap {
    std::optional<MapFile> file;  ///< None for one that is too large to read.
    Build build;                  ///< With the diagnostics of the stages alone.
};

void bakeAndLink(Build& build, const RunOptions& options) {
    addFormationFeet(build.map.islands);
    Pieces pieces = runStages(build.map, options, build.diagnostics);
    build.land = OpenLand(link(build.map, pieces, bakeIdOf(build)), landbake::Trust::Trusted);
    if (!build.land.world) throw std::bad_alloc();
    for (IslandPiece& island : pieces.islands) build.meshes.islands.push_back(std::move(island.meshes));
    build.playerWater = std::move(pieces.playerWater);
}

StagedMap staged(const std::filesystem::path& path, std::optional<std::string> text,
                 const RunOptions& options) {
    if (!text) {
        StagedMap map{.build = emptyBuild(path)};
        map.build.diagnostics.push_back(MapFile::tooLarge(path.string()));
        return map;
    }
    Build build;
    build.source = path;
    build.textHash = hashOfFile(path, *text);
    MapFile file(path.string(), std::move(*text), options.lostHarbors);
    build.mapDigest = digestOf(file.normalText());
    build.map = file.map();
    build.spelling = file.spelling();
    const MapSettings& settings = build.map.settings;
    NamedFiles files(path.parent_path(), options.readableFolders, build.otherInputs);
    loadTerrainImages(build.map.islands, files, build.diagnostics);
    build.meshes = {.prefabs = loadPrefabs(settings, files, build.diagnostics),
                    .materials = withTextureFiles(settings.materials, files, build.diagnostics),
                    .hullBottom = settings.hullBottom,
                    .hullMaxCorners = settings.hullMaxCorners};
    if (options.depth == Depth::Check) bakeAndLink(build, options);
    if (options.depth == Depth::Whole)
        sideBySide({[&] { bakeAndLink(build, options); }, [&] { addGrainTextures(build.meshes.materials); }});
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

void checkNamesDiffer(const std::vector<std::filesystem::path>& paths) {
    std::map<std::string, std::filesystem::path, NameOrder> names;
    for (const std::filesystem::path& path : paths) {
        if (const auto [first, isNew] = names.emplace(path.stem().string(), path); !isNew)
            throw CallError(fmt::format(
                "{} and {} have the same name, which portals and saves go by; rename one, or name it once",
                first->second.string(), path.string()));
    }
}

}  // namespace

Build buildFile(const std::filesystem::path& path, const RunOptions& options) {
    return provedAlone(staged(path, readFile(path, limit::fileBytes), options), options.depth);
}

Build buildText(const std::filesystem::path& path, std::string text, const RunOptions& options) {
    return provedAlone(staged(path, std::move(text), options), options.depth);
}

std::vector<Build> buildWorld(const std::vector<std::filesystem::path>& paths, const RunOptions& options) {
    checkNamesDiffer(paths);
    std::vector<StagedMap> maps;
    maps.reserve(paths.size());
    for (const std::filesystem::path& path : paths)
        maps.push_back(staged(path, readFile(path, limit::fileBytes), options));
    return proved(maps, true, options.depth);
}

std::vector<Build> buildFirstInWorld(std::vector<MapText> texts, RunOptions options) {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(texts, std::back_inserter(paths), &MapText::path);
    checkNamesDiffer(paths);
    std::vector<StagedMap> maps;
    maps.reserve(texts.size());
    for (auto& [path, text] : texts) {
        maps.push_back(staged(path, std::move(text), options));
        options.depth = std::min(options.depth, Depth::Check);
    }
    return proved(maps, true, options.depth);
}

Build emptyBuild(const std::filesystem::path& path) {
    Build build{.source = path};
    bakeAndLink(build, {});
    return build;
}

Digest bakeIdOf(const Build& build) {
    std::string inputs = "landbake " LANDBAKE_VERSION " " + toHex(build.mapDigest);
    for (const auto& [path, hash] : build.otherInputs) inputs += " " + hash;
    return digestOf(inputs);
}

std::vector<std::filesystem::path> inputsOf(const Build& build) {
    std::vector<std::filesystem::path> paths = {build.source};
    const std::filesystem::path folder = build.source.parent_path();
    for (const auto& [path, hash] : build.otherInputs) paths.push_back(folder / pathOf(path));
    for (const PrefabFile& prefab : build.map.settings.prefabs) paths.push_back(folder / pathOf(prefab.path));
    return paths;
}

Counts countsOf(const Build& build) {
    const landbake::World& world = build.world();
    Counts counts{.islands = world.islands().size(),
                  .harbors = world.harbors().size(),
                  .features = world.features().size()};
    for (const landbake::Island island : world.islands()) {
        counts.vertices += vertexCount(build.map.islands[island.index()].rings);
        const IslandMeshes& meshes = build.meshes.islands[island.index()];
        counts.triangles += triangleCount(meshes.surface) + triangleCount(meshes.pier) +
                            (meshes.seabed.empty() ? 0 : triangleCount(meshes.seabed[0].mesh));
        counts.hulls += island.hulls().size();
        counts.anchors += island.anchors().size();
    }
    return counts;
}

}  // namespace baker
