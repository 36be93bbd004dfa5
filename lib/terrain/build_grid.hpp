#pragma once

#include "terrain/drawn_ground.hpp"
#include "terrain/fixtures.hpp"

namespace baker {

/// The island has a `buildGrid`. A cell where any of the ground is another island's counts as off this one.
BakedGrid bakeBuildGrid(const Island& island, const DrawnGround& ground, const Fixtures& fixtures);

}  // namespace baker
