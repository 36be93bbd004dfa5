#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Warns, once for an island, of points that place its harbour or anchors from far away, as when they were
/// pasted into the wrong island or it was moved without them. Its outline is set. Returns whether there are
/// any.
bool checkFarPoints(const MapIsland& island, const Field& entry, Diagnostics& diagnostics);

/// Warns of each anchor that stands by the shore, though its `at` is far inland.
void checkInlandAnchors(const MapIsland& island, double cliffSetback, Diagnostics& diagnostics);

/// Whether a point this many metres from an outline is far from it.
bool isFarFrom(const Ring& outline, double distance);

}  // namespace baker
