#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// Convex, counter-clockwise pieces that tile an outline less its holes, exactly, with at most
/// `maxCorners` (3 or more) corners each. Neighbours share whole sides, so a corner may be straight.
/// Gives nothing when the rings are not simple and apart.
///
/// Triangulates, then removes every diagonal that convexity can spare (Hertel and Mehlhorn, 1983), those
/// of the thinnest triangles first, so that few slivers are left for a physics engine.
std::optional<std::vector<Ring>> convexPieces(std::span<const Ring> rings, std::size_t maxCorners);

}  // namespace baker
