#pragma once

#include "source/import/drawing.hpp"

namespace baker {

/// Gives polygons the same vertices along the borders that they share, so that no later rounding or bending
/// opens a crack. Vertices of two polygons that lie within `reach` become one, and a vertex within `reach` of
/// another polygon's edge is added to that edge. `reach` is in the drawing's units.
void weldBorders(Drawing& drawing, double reach);

}  // namespace baker
