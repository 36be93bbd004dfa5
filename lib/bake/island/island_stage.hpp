#pragma once

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// All that can be made from one island alone: surface, hulls and anchors.
BakedIsland bakeIsland(const MapIsland& island, const MapSettings& settings, Diagnostics& diagnostics);

/// The size with the widest coast that leaves these rings a top; `Reef` when none does.
IslandSize largestSizeFor(const Polygon& rings, const MapSettings& settings);

}  // namespace baker
