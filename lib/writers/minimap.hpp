#pragma once

#include <string>

#include "model/baked.hpp"

namespace baker {

/// The sea from above as SVG, with +x to the right, and +z up on a left-handed map and down on a
/// right-handed one. One unit is a metre, so the `viewBox` gives the world's bounds.
std::string writeMinimap(const Map& map, const BakedWorld& world);

}  // namespace baker
