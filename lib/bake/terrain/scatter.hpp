#pragma once

#include "bake/terrain/drawn_ground.hpp"
#include "bake/terrain/fixtures.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Adds what each of the island's rules scatters to `terrain`, except where another island buries it. Two
/// things are at least the smaller of their rules' spacings apart.
void scatterOver(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures,
                 TerrainPiece& terrain, Diagnostics& diagnostics);

}  // namespace baker
