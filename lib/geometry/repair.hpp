#pragma once

#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// Whether each ring is simple, and the holes lie apart and strictly inside the outline.
bool isValid(const Polygon& polygon);

/// All that the outlines wind round and their holes do not, as valid polygons that do not touch, the largest
/// first. Where rings would touch, all shores are moved inland by a centimetre or a few.
std::vector<Polygon> repairedUnion(std::span<const Polygon> polygons);

/// What it costs to repair, join or cut polygons: the edges that are level with each vertex, added up.
/// Borders that two share do not count. For a comb, this is about the square of its teeth.
std::size_t sweepStepsFor(std::span<const Polygon> polygons);

}  // namespace baker
