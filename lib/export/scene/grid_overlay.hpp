#pragma once

#include "bake/pieces/world_shapes.hpp"
#include "geometry/mesh.hpp"

namespace baker {

/// A tile just above the ground for each cell that is not blocked, with UVs from 0 to 1. Empty with no grid.
Mesh gridOverlayOf(landbake::Terrain terrain);

}  // namespace baker
