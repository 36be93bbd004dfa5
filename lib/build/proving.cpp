#include "build/proving.hpp"

#include <deque>

#include "build/outputs.hpp"
#include "check/proof/proof.hpp"

namespace baker {
namespace {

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

}  // namespace

void addProof(std::span<const MapToProve> maps, bool isWhole) {
    std::vector<WorldPart> parts;
    for (const auto& [build, allows] : maps)
        parts.push_back({build->source.stem().string(), &build->map, &build->world, allows});
    std::deque<OpenLand> lands;
    Proof proof = prove(std::move(parts), isWhole,
                        [&](const Map& map) { return &*lands.emplace_back(featuresAlone(map)).world; });
    for (std::size_t i = 0; i < maps.size(); ++i) {
        Build& build = *maps[i].build;
        addNew(build.diagnostics, std::move(proof.maps[i].diagnostics));
        build.world.opening = std::move(proof.maps[i].opening);
        build.unchecked = std::move(proof.maps[i].unchecked);
    }
    maps[0].build->walkthrough = std::move(proof.walkthrough);
}

}  // namespace baker
