#include "build/exports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/wording.hpp"
#include "build/publish/manifest.hpp"
#include "build/publish/marks.hpp"
#include "export/fbx/fbx_writer.hpp"
#include "export/gltf/gltf_writer.hpp"
#include "export/godot/import_files.hpp"
#include "export/images/sea_textures.hpp"
#include "export/obj/obj_writer.hpp"

namespace baker {
namespace {

Conventions conventionsFor(const ExportOptions& options) {
    Conventions conventions = presetFor(options.engine, options.format).conventions;
    if (conventions.has(LodsOnRequest) && !options.lods) conventions.lods = Lods::None;
    return conventions;
}

void checkHullsFit(const Build& build, const Conventions& conventions) {
    if (conventions.collision != Collision::Meshes) return;
    for (const landbake::Island island : build.world().islands()) {
        for (const landbake::Hull hull : island.hulls()) {
            if (hull.footprint().size() <= unityHullCorners) continue;
            throw InputError(
                fmt::format("{}: a hull of {} has {} corners, which is past the 255 triangles of a convex "
                            "collider in Unity; "
                            "set settings.hull.maxCorners to {} or less",
                            build.source.string(), island.id(), hull.footprint().size(), unityHullCorners));
        }
    }
}

/// Each takes 150 bytes of the file, and 700 of memory.
constexpr std::size_t mostOverlayCells = 2'000'000;

void checkOverlayFits(const Build& build) {
    const std::size_t cells = tablesOf(build.world()).terrain.chunks.size() * landbake::detail::chunkCells;
    if (cells > mostOverlayCells)
        throw InputError(
            fmt::format("{}: the build grids have {} cells, but the limit for --grid-overlay is {}; raise "
                        "buildGrid.cellSize, or draw the grid in a shader",
                        build.source.string(), grouped(cells), grouped(mostOverlayCells)));
}

class Exporter {
public:
    Exporter(const Build& build, const ExportOptions& options, Outputs& outputs)
        : build_(build),
          world_(build.world()),
          options_(options),
          outputs_(outputs),
          name_(build.source.stem().string()),
          style_{conventionsFor(options), options.instancing, options.gridOverlay,
                 presetFor(options.engine, options.format).family} {}

    void addScenes() {
        checkHullsFit(build_, style_.conventions);
        if (options_.gridOverlay) checkOverlayFits(build_);
        const Selection all = allOf(world_);
        if (options_.split == "none") return addScene(all, "", name_);
        if (options_.split == "region") return addRegions();
        for (const std::uint32_t i : all.islands)
            addScene({{i}, {}}, name_ + "/", std::string(world_.islands()[i].id()));
        if (!all.features.empty()) addScene({{}, all.features}, "", name_);
    }

    void addImportFiles() {
        if (!style_.conventions.has(GodotFiles)) return;
        const std::string script = name_ + std::string(godotScriptEnding);
        add(script, std::string(godotScript()));
        for (const std::string& scene : scenes_)
            add(scene + ".import", godotSettings(pathOf(scene).has_parent_path() ? "../" + script : script));
    }

    void addSeaTextures() {
        if (options_.minimap > 0) addSeaTexture("minimap", writeMinimapPng(world_, options_.minimap), {});
        if (options_.shoreMap > 0)
            addSeaTexture("shore",
                          writeShoreMap(world_, options_.shoreMap, options_.shoreRange,
                                        style_.conventions.has(GodotFiles)),
                          {{"range", options_.shoreRange}});
        if (options_.depthMap > 0) addDepthMap();
    }

private:
    void add(std::string name, std::string bytes) {
        outputs_.files.push_back({std::move(name), std::move(bytes)});
    }

    void addRegions() {
        for (const landbake::Region region : world_.regions()) {
            const std::span<const std::uint32_t> islands = region.islands();
            const std::span<const std::uint32_t> features = region.features();
            if (region.bytes() > 0)
                addScene({{islands.begin(), islands.end()}, {features.begin(), features.end()}}, name_ + "/",
                         std::string(region.id()));
        }
    }

    void addScene(const Selection& selection, const std::string& folder, const std::string& stem) {
        const Scene scene = buildScene(world_, build_.meshes, selection, style_);
        outputs_.omissions.add(scene.omissions);
        const std::string path = folder + stem + "." + options_.format;
        scenes_.push_back(path);
        const TexturePaths texturePath = [&](const Texture& texture) {
            return textureFile(texture).substr(folder.size());
        };
        // With the map's id, an edit to one island would have an engine import every island again.
        const std::string_view bakeId = folder.empty() ? world_.bakeId() : "";
        if (options_.format == "glb") {
            add(path, writeGlb(scene, bakeId, style_.conventions.has(Compressed)));
        } else if (options_.format == "gltf") {
            GltfFile file = writeGltf(scene, bakeId, style_.conventions.has(Compressed), stem + ".bin");
            add(path, std::move(file.json).joined());
            if (file.buffer.size() > 0) add(folder + stem + ".bin", std::move(file.buffer).joined());
        } else if (options_.format == "fbx") {
            add(path, writeFbx(scene, bakeId, style_.conventions.has(SrgbColors), texturePath));
        } else {
            ObjFile file = writeObj(scene, bakeId, stem + ".mtl", texturePath);
            add(path, std::move(file.obj));
            add(folder + stem + ".mtl", std::move(file.mtl));
        }
    }

    /// Adds it, if no scene has yet.
    const std::string& textureFile(const Texture& texture) {
        const auto [known, isNew] =
            textureFiles_.try_emplace(&texture, fmt::format("{}/texture{}.{}", name_, textureFiles_.size(),
                                                            texture.mimeType == "image/png" ? "png" : "jpg"));
        if (isNew) add(known->second, texture.bytes);
        return known->second;
    }

    void addDepthMap() {
        const std::optional<double> range = depthRangeOf(world_);
        if (!range)
            throw InputError(
                fmt::format(R"({}: --depth-map needs a seabed, which only a map with a natural coast has; )"
                            R"(set settings.coast to "natural", or use --shore-map)",
                            build_.source.string()));
        addSeaTexture("depth",
                      writeDepthMap(world_, waterBounds(world_, options_.shoreRange), options_.depthMap,
                                    *range, style_.conventions.has(GodotFiles)),
                      {{"range", *range}});
    }

    void addSeaTexture(std::string_view kind, SeaTexture texture, nlohmann::json details) {
        details["bounds"] = {{"topLeft", {texture.topLeft.x, texture.topLeft.z}},
                             {"bottomRight", {texture.bottomRight.x, texture.bottomRight.z}}};
        outputs_.files.push_back(
            {fmt::format("{}.{}.{}", name_, kind, texture.ending), std::move(texture.bytes), details.dump()});
    }

    const Build& build_;
    const landbake::World& world_;
    const ExportOptions& options_;
    Outputs& outputs_;
    std::string name_;
    SceneStyle style_;
    std::vector<std::string> scenes_;
    std::map<const Texture*, std::string> textureFiles_;
};

}  // namespace

void checkExportOptions(const ExportOptions& options) {
    const Preset& preset = presetFor(options.engine, options.format);
    if (!preset.refusal.empty())
        throw CallError(fmt::format("--engine {} cannot take --format {}: {}; use glb", options.engine,
                                    options.format, preset.refusal));
    if (options.lods && preset.conventions.lods == Lods::None)
        throw CallError(fmt::format("--lods cannot work: --engine {} reads no LODs from {}", options.engine,
                                    options.format));
    if (options.instancing && !preset.conventions.has(CanInstance)) {
        throw CallError(fmt::format("--instancing needs glTF's EXT_mesh_gpu_instancing, which {}",
                                    preset.family == "gltf" ? options.engine + " is not known to read"
                                                            : options.format + " cannot hold"));
    }
}

MeshOptions meshOptionsOf(const ExportOptions& options) {
    return {conventionsFor(options).lods != Lods::None, options.chunkSize};
}

Outputs exportedOutputs(const Build& build, const ExportOptions& options) {
    Outputs outputs{callOf(options)};
    outputs.files.push_back(landFileOf(build));
    Exporter exporter(build, options, outputs);
    exporter.addScenes();
    exporter.addSeaTextures();
    exporter.addImportFiles();
    outputs.manifest = {manifestName(build.source), writeManifest(build, outputs)};
    return outputs;
}

void keepImportSettings(Outputs& outputs, const std::filesystem::path& folder) {
    for (OutputFile& file : outputs.files) {
        const std::filesystem::path path = folder / file.path();
        if (!isGodotSettings(path) || !std::filesystem::is_regular_file(path)) continue;
        const std::string earlier = readFile(path, limit::fileBytes).value_or("");
        if (!hasMark(earlier, FileKind::GodotSettings)) continue;
        file.bytes = mergedSettings(earlier, file.bytes);
        if (hasOwnScript(file.bytes))
            outputs.notes.push_back(fmt::format(
                "{} names an import script of your own, which must extend {}{} and call super(scene)",
                printable(path.string()), printable(mapNameOf(outputs)), godotScriptEnding));
    }
}

}  // namespace baker
