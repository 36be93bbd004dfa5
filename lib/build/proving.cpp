#include "build/proving.hpp"

#include <set>

#include "check/proof/proof.hpp"

namespace baker {
namespace {

ProofInputs proofInputsOf(const Build& build) {
    const Map& map = build.map;
    if (!map.isRead()) return {.hasAllFeatures = false};
    ProofInputs inputs{.player = map.settings.player,
                       .playerWater = build.playerWater ? &*build.playerWater : nullptr,
                       .gameFlags = map.settings.gameFlags,
                       .gameCounters = map.settings.gameCounters,
                       .hasAllIslands = map.hasAllIslands,
                       .hasAllFeatures = map.hasAllFeatures};
    for (const MapFeature& feature : map.features) inputs.featurePointers.push_back(feature.pointer);
    for (const landbake::Harbor harbor : build.world().harbors()) {
        const MapIsland& island = map.islands[harbor.island().index()];
        inputs.harbors.push_back(
            {island.anchors[island.harborDock().value()].placement(), island.largestShip});
    }
    return inputs;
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
        parts.push_back({.name = build->source.stem().string(),
                         .world = build->map.isRead() ? &build->world() : nullptr,
                         .inputs = proofInputsOf(*build),
                         .allows = allows});
    Proof proof = prove(std::move(parts), isWhole);
    for (std::size_t i = 0; i < maps.size(); ++i) {
        Build& build = *maps[i].build;
        addNew(build.diagnostics, std::move(proof.maps[i].diagnostics));
        build.opening = std::move(proof.maps[i].opening);
        build.unchecked = std::move(proof.maps[i].unchecked);
    }
    maps[0].build->walkthrough = std::move(proof.walkthrough);
}

}  // namespace baker
