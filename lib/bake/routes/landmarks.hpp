#pragma once

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// The water, with how far each corner is by sea from a few landmarks: the fewer, the larger the map.
WaterMesh withLandmarks(WaterMesh water);

}  // namespace baker
