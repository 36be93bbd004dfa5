#pragma once

#include "geometry/triangulation.hpp"
#include "model/baked.hpp"

namespace baker {

/// The records that routes are searched in.
WaterMesh toWaterMesh(const LinkedTriangles& water);

}  // namespace baker
