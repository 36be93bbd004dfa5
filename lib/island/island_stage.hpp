#pragma once

#include "model/baked.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// All that can be made from one island alone: surface, hulls and anchors.
BakedIsland bakeIsland(const Island& island, const Settings& settings, Diagnostics& diagnostics);

/// The size with the widest coast that leaves these rings a top; `Reef` when none does.
IslandSize largestSizeFor(const Polygon& rings, const Settings& settings);

}  // namespace baker
