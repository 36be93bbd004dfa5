#pragma once

#include <span>

#include "bake/coast/shore_tree.hpp"

namespace baker {

/// The items, less most of those that are nowhere the nearest in a rectangle. It is quick, and does best
/// where the rectangle has much shore in and round it, which is where a rival at each corner beats the least.
Items withinReachOf(Point min, Point max, const Items& items, std::span<const ShoreSegment> shores);

}  // namespace baker
