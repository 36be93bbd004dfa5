// What the proof is given of each map.
#pragma once

#include <functional>

#include "bake/pieces/feature_traits.hpp"
#include "bake/pieces/sea_pieces.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// What the proof needs of a map, and its .land file does not hold.
struct ProofInputs {
    struct OfHarbor {
        std::string dockPointer;
        double largestShip = HUGE_VAL;  ///< The greatest clearance that the harbour is for.
    };

    PlayerSettings player;
    /// With sides along all that bars the player. Null with no features or no ship size, or past a limit.
    const GatedWater* playerWater = nullptr;
    std::vector<std::string> gameFlags, gameCounters;
    /// For each feature, its place in the map file. A caller that asks for no diagnostics leaves it empty.
    std::vector<std::string> featurePointers;
    /// For each harbour. Where it is empty, all harbours are for the player.
    std::vector<OfHarbor> harbors;
    bool hasAllIslands = true, hasAllFeatures = true;  ///< False where an error has left some out.
};

struct WorldPart {
    std::string name;                        ///< What portals call it.
    const landbake::World* world = nullptr;  ///< Null where the map could not be read.
    ProofInputs inputs;
    /// Whether the map silences a warning.
    std::function<bool(const Diagnostic&)> allows;

    landbake::ListOf<Feature> features() const {
        return world == nullptr ? landbake::ListOf<Feature>() : world->features();
    }
    /// What a diagnostic about a member of a feature points at.
    std::string pointerTo(Feature feature, std::string_view member) const {
        return inputs.featurePointers.at(feature.index()) + "/" + std::string(member);
    }
    double largestShipFor(landbake::Harbor harbor) const {
        return inputs.harbors.empty() ? HUGE_VAL : inputs.harbors[harbor.index()].largestShip;
    }
};

}  // namespace baker
