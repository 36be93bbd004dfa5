// Areas that are compared. An area is all that its rings wind round counter-clockwise more often than
// clockwise. A result has no part thinner than a centimetre, which rounding could have made, and the largest
// comes first.
#pragma once

#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// From its first point to its second.
using Arrow = std::pair<Point, Point>;

/// Closed loops of arrows, of which as many leave each point as come to it. Opposite arrows cancel, so two
/// areas that are nearly the same, with one of them reversed, leave little to compare.
std::vector<Ring> loopsOf(std::vector<Arrow> arrows);

std::vector<Polygon> areaWithout(std::span<const Ring> area, std::span<const Ring> cut = {});
std::vector<Polygon> areaShared(std::span<const Ring> one, std::span<const Ring> other);

/// Square metres.
double areaOf(const Polygon& polygon);

}  // namespace baker
