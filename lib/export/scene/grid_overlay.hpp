#pragma once

#include "bake/pieces/baked.hpp"

namespace baker {

/// A tile just above the ground for each cell that is not blocked, with UVs from 0 to 1. Empty with no grid.
Mesh gridOverlayOf(const BakedIsland& baked);

}  // namespace baker
