// The level ground round anchors.
#pragma once

#include <vector>

#include "base/plane.hpp"

namespace baker {

/// How far out the ground has returned to its own height, in radii of the pad.
inline constexpr double padReach = 2.5;

struct Pad {
    Vec2 centre;
    float height;
};

/// Pads that overlap, directly or through others, all take the height of the lowest.
std::vector<Pad> withSharedHeights(std::vector<Pad> pads, double radius);

}  // namespace baker
