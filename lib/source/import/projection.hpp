// From a GeoJSON file's coordinates to metres on a plane.
#pragma once

#include "source/import/coordinate_system.hpp"

namespace baker {

/// Leaves the drawing in true metres east and north, with its borders welded. Angles are in degrees already,
/// and unwrapped. `scale` is real metres to a metre of the map. There is some land, with one part to a shape.
void projectToMetres(Drawing& drawing, const CoordinateSystem& system, double scale, Remarks& remarks);

}  // namespace baker
