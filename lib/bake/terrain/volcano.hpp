#pragma once

#include "bake/terrain/island_seeds.hpp"

namespace baker {

/// The height of a zone's volcano, at `way` from its centre and within its radius. Its shape scales with the
/// zone.
double volcanoHeight(const Zone& zone, const Noise& noise, Vec2 way);

/// The height from which all ground is rock, at a point of the map; infinite with no `rockLine`. Round a
/// volcano it rises and falls, so that rock runs down the flanks in tongues.
double rockLineAt(const IslandPlan& island, Vec2 point);

}  // namespace baker
