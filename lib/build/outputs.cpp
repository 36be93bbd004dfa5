#include "build/outputs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <landbake/world.hpp>

#include "bake/link/land_writer.hpp"
#include "base/parallel.hpp"
#include "build/publish/manifest.hpp"
#include "export/gltf/gltf_writer.hpp"
#include "export/images/minimap.hpp"

namespace baker {

Call callOf(const ExportOptions& options) {
    nlohmann::json given = {{"engine", options.engine},
                            {"format", options.format},
                            {"split", options.split},
                            {"instancing", options.instancing},
                            {"lods", options.lods}};
    if (options.gridOverlay) given["gridOverlay"] = true;
    if (options.chunkSize > 0) given["chunkSize"] = options.chunkSize;
    if (options.minimap > 0) given["minimap"] = options.minimap;
    if (options.shoreMap > 0)
        given.update({{"shoreMap", options.shoreMap}, {"shoreRange", options.shoreRange}});
    return {"export", options.engine, given.dump()};
}

std::string manifestName(const std::filesystem::path& map) { return map.stem().string() + ".manifest.json"; }

std::string mapNameOf(const Outputs& outputs) {
    return std::filesystem::path(outputs.manifest.name).stem().stem().string();
}

bool isOutputName(const std::string& name, const std::string& mapName) {
    const std::filesystem::path path(name);
    if (path.has_parent_path()) return path.parent_path() == mapName;
    return path.stem() == mapName || (path.extension() == ".png" && path.stem().stem() == mapName);
}

std::vector<std::string> bakedNames(const std::filesystem::path& map) {
    const std::string name = map.stem().string();
    return {name + ".land", name + ".glb", name + ".svg", manifestName(map)};
}

Digest bakeIdOf(const Build& build) {
    std::string inputs = "landbake " LANDBAKE_VERSION " " + toHex(build.mapDigest);
    for (const auto& [path, hash] : build.otherInputs) inputs += " " + hash;
    return digestOf(inputs);
}

OutputFile landFileOf(const Build& build) {
    std::string land = writeLand(build.map, build.world, bakeIdOf(build));
    if (const auto world = landbake::World::fromBytes(std::as_bytes(std::span(land))); !world)
        throw std::logic_error(fmt::format("the runtime refuses the new .land: {}", describe(world.status)));
    return {build.source.stem().string() + ".land", std::move(land)};
}

OpenLand openLandOf(const Build& build) {
    OpenLand land(writeLand(build.map, build.world, bakeIdOf(build)), landbake::Trust::Trusted);
    if (!land.world) throw std::bad_alloc();
    return land;
}

Outputs bakedOutputs(const Build& build) {
    const Digest bakeId = bakeIdOf(build);
    const std::vector<std::string> names = bakedNames(build.source);
    Outputs outputs;
    outputs.files.resize(3);
    sideBySide({[&] {
                    const Scene scene = buildScene(build.map, build.world);
                    outputs.files[1] = {names[1], writeGlb(scene, toHex(bakeId))};
                    outputs.omissions = scene.omissions;
                },
                [&] { outputs.files[0] = landFileOf(build); },
                [&] {
                    outputs.files[2] = {names[2], writeMinimap(build.map, build.world)};
                }});
    outputs.manifest = {names[3], writeManifest(build, outputs)};
    return outputs;
}

}  // namespace baker
