#pragma once

#include "model/baked.hpp"

namespace baker {

/// Lists, for each corner, the corners that a shortest route can go straight on to. Routes are the same
/// without these, and several times slower.
void bakeTangents(WaterMesh& water);

}  // namespace baker
