#pragma once

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Holds a normalised map against the limits on islands, harbours, vertices and properties, before any slower
/// check sees it. An island with too many vertices or holes has its rings emptied and put in `faults`.
/// Returns false when the map as a whole is too large to go on with.
bool checkCounts(Json& map, Faults& faults, Diagnostics& diagnostics);

}  // namespace baker
