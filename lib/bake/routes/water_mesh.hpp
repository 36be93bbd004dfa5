#pragma once

#include "bake/pieces/sea_pieces.hpp"
#include "geometry/triangulation.hpp"

namespace baker {

/// The records that routes are searched in, with no tangents baked.
WaterMesh toWaterMesh(const LinkedTriangles& water);

/// The sea right up to these islands, with no tangents baked.
WaterMesh waterRound(const std::vector<Polygon>& islands);

}  // namespace baker
