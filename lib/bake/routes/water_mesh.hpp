#pragma once

#include "bake/pieces/sea_pieces.hpp"
#include "geometry/triangulation.hpp"

namespace baker {

/// The records that routes are searched in, with no tangents baked.
WaterMesh toWaterMesh(const LinkedTriangles& water);

}  // namespace baker
