#pragma once

#include "source/import/drawing.hpp"

namespace baker {

/// Makes one shape of the polygons that share a border or overlap. Where they are of several features, that
/// shape becomes a feature of its own, with the name of one and the properties on which they agree. Each
/// shape must have one part, and borders must have been welded.
void joinLandmasses(Drawing& drawing, Remarks& remarks);

}  // namespace baker
