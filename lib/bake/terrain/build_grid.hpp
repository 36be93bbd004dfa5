#pragma once

#include "bake/terrain/drawn_ground.hpp"
#include "bake/terrain/fixtures.hpp"

namespace baker {

/// The island has a `buildGrid`. A cell where any of the ground is another island's counts as off this one.
GridPiece bakeBuildGrid(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures);

}  // namespace baker
