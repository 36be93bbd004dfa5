#include "build/outputs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <landbake/world.hpp>

#include "base/files.hpp"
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
    if (options.depthMap > 0) given["depthMap"] = options.depthMap;
    return {"export", options.engine, given.dump()};
}

Call callOf(const Output& output) { return output.exported ? callOf(*output.exported) : Call(); }

std::string manifestName(const std::filesystem::path& map) { return map.stem().string() + ".manifest.json"; }

std::string mapNameOf(const Outputs& outputs) { return outputs.manifest.path().stem().stem().string(); }

bool isOutputName(const std::string& name, const std::string& mapName) {
    const std::filesystem::path path = pathOf(name);
    if (path.has_parent_path()) return path.parent_path().string() == mapName;
    constexpr std::array afterSecondDot = {".png", ".dds", ".gd", ".import"};
    return path.stem().string() == mapName || (std::ranges::count(afterSecondDot, path.extension()) > 0 &&
                                               path.stem().stem().string() == mapName);
}

std::vector<std::string> bakedNames(const std::filesystem::path& map) {
    const std::string name = map.stem().string();
    return {name + ".land", name + ".glb", name + ".svg", manifestName(map)};
}

OutputFile landFileOf(const Build& build) {
    const std::string& land = *build.land.bytes;
    if (const auto world = landbake::World::fromBytes(std::as_bytes(std::span(land))); !world)
        throw std::logic_error(fmt::format("the runtime refuses the new .land: {}", describe(world.status)));
    return {build.source.stem().string() + ".land", land};
}

Outputs bakedOutputs(const Build& build) {
    const std::vector<std::string> names = bakedNames(build.source);
    Outputs outputs;
    outputs.files.resize(3);
    sideBySide({[&] {
                    const Scene scene = buildScene(build.world(), build.meshes, allOf(build.world()));
                    outputs.files[1] = {names[1], writeGlb(scene, build.world().bakeId())};
                    outputs.omissions = scene.omissions;
                },
                [&] { outputs.files[0] = landFileOf(build); },
                [&] {
                    outputs.files[2] = {names[2], writeMinimap(build.world())};
                }});
    outputs.manifest = {names[3], writeManifest(build, outputs)};
    return outputs;
}

}  // namespace baker
