#pragma once

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Checks that spawns and checkpoints are in open water, and that movers keep off the land.
Diagnostics checkPlaces(const Map& map, const BakedWorld& world);

}  // namespace baker
