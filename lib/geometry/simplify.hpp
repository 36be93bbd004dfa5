#pragma once

#include <span>
#include <vector>

#include "model/plane.hpp"

namespace baker {

/// Drops vertices of valid polygons, where each stays within `tolerance` metres of the edge that replaces it.
/// They stay valid, and those whose shores meet no other's stay apart. Vertices keep their order.
std::vector<Polygon> simplified(std::vector<Polygon> polygons, double tolerance);

}  // namespace baker
