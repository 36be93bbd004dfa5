#pragma once

#include "model/diagnostic.hpp"
#include "terrain/drawn_ground.hpp"
#include "terrain/fixtures.hpp"

namespace baker {

/// Adds what each of the island's rules scatters to `terrain`, except where another island buries it. Two
/// things are at least the smaller of their rules' spacings apart.
void scatterOver(const Island& island, std::uint64_t seed, const DrawnGround& ground,
                 const Fixtures& fixtures, BakedTerrain& terrain, Diagnostics& diagnostics);

}  // namespace baker
