#include "pipeline/outputs.hpp"

#include <fmt/format.h>

#include <landbake/world.hpp>

#include "pipeline/manifest.hpp"
#include "writers/glb_writer.hpp"
#include "writers/land_writer.hpp"
#include "writers/minimap.hpp"

namespace baker {
namespace {

/// Opens the bytes with the reader that games ship.
std::string verified(std::string land) {
    const auto world = landbake::World::fromBytes(std::as_bytes(std::span(land)));
    if (!world)
        throw std::logic_error(fmt::format("the runtime refuses the new .land: {}", describe(world.status)));
    return land;
}

}  // namespace

std::vector<std::string> bakedNames(const std::filesystem::path& map) {
    const std::string name = map.stem().string();
    return {name + ".land", name + ".glb", name + ".svg", name + ".manifest.json"};
}

Digest bakeIdOf(const Build& build) {
    return digestOf("landbake " LANDBAKE_VERSION " " + toHex(build.mapDigest));
}

OpenLand openLandOf(const Build& build) {
    OpenLand land(writeLand(build.map, build.world, bakeIdOf(build)), landbake::Trust::Trusted);
    if (!land.world) throw std::bad_alloc();
    return land;
}

Outputs bakedOutputs(const Build& build) {
    const Digest bakeId = bakeIdOf(build);
    const std::vector<std::string> names = bakedNames(build.source);
    Outputs outputs{"bake"};
    outputs.files.push_back({names[0], verified(writeLand(build.map, build.world, bakeId))});
    outputs.files.push_back({names[1], writeGlb(buildScene(build.map, build.world), toHex(bakeId))});
    outputs.files.push_back({names[2], writeMinimap(build.map, build.world)});
    outputs.manifest = {names[3], writeManifest(build, outputs, bakeId)};
    return outputs;
}

}  // namespace baker
