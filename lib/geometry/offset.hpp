#pragma once

#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// The union of shapes, each grown on all sides by a convex counter-clockwise `kernel` round the origin. A
/// shape is simple loops with no repeated vertex and the inside on their left, and so is the result, except
/// that its rounded loops may cross by a millimetre.
std::vector<Ring> grownUnion(std::span<const std::vector<Ring>> shapes, const Ring& kernel);

}  // namespace baker
