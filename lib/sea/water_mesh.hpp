#pragma once

#include "geometry/triangulation.hpp"
#include "model/baked.hpp"

namespace baker {

/// The records that routes are searched in, with no tangents baked.
WaterMesh toWaterMesh(const LinkedTriangles& water);

}  // namespace baker
