#pragma once

#include <string_view>

#include "geometry/mesh.hpp"

namespace baker {

/// The stand-in for one of `scatterTypes`. It stands on the origin, and reaches a little below, for slopes.
Mesh scatterModelOf(std::string_view type);

}  // namespace baker
