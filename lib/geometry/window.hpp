#pragma once

#include <vector>

#include "base/plane.hpp"

namespace baker {

/// An outline and then its holes, in any unit and on no grid.
using LoosePolygon = std::vector<std::vector<Vec2>>;

/// The parts within a box of all that the outline winds round and its holes do not. Vertices are rounded to
/// about 15 digits of the largest coordinate.
std::vector<LoosePolygon> partsWithin(const LoosePolygon& polygon, const Box& window);

}  // namespace baker
