// Finds an island's old shores again in what clipping has made of them.
#pragma once

#include "source/map/map.hpp"

namespace baker::editing {

/// Metres by which clipping and rounding may move a shore.
inline constexpr double drift = 0.04;

/// A valid polygon that differs as little as it can from the old rings: it has their winding, order and first
/// vertices, and those on straight shores, which clipping drops. New vertices are in whole centimetres.
Polygon asWrittenBefore(Polygon clipped, const Polygon& oldRings);

/// The edges of `rings` that lie along a run of an old ring.
std::vector<EdgeRun> runsAlong(const Polygon& rings, const Ring& old, EdgeRun run);

}  // namespace baker::editing
