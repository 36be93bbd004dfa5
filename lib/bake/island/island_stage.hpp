#pragma once

#include "bake/pieces/island_piece.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// The map's settings that an island is baked by.
struct IslandSettings {
    Profiles profiles;
    std::size_t hullMaxCorners = 0;
    double cliffSetback = 0;
};

/// All that can be made from one island alone: surface, hulls and anchors.
IslandPiece bakeIsland(const IslandPlan& island, const IslandSettings& settings);

/// The size with the widest coast that leaves these rings a top; `Reef` when none does.
IslandSize largestSizeFor(const Polygon& rings, const MapSettings& settings);

}  // namespace baker
