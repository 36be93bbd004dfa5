// Polygons in degrees, where x is the longitude and z the latitude, and longitudes repeat every 360.
#pragma once

#include "source/import/drawn_rings.hpp"

namespace baker {

/// Some files count longitudes from 0 to 360, and some pass a pole by a rounding error.
inline bool couldBeDegrees(Vec2 position) {
    return std::abs(position.x) <= 360 + 1e-6 && std::abs(position.z) <= 90 + 1e-6;
}

/// The multiple of 360 that brings a longitude nearest to another.
inline double turnsTowards(double longitude, double target) {
    return 360 * std::round((target - longitude) / 360);
}

void moveEast(DrawnPolygon& polygon, double degrees);

/// Makes a polygon a plain one on the plane of longitude and latitude: a ring that leaps across the
/// antimeridian runs on past it, and one that circles a pole is closed through that pole. Returns whether any
/// edge was read as such a leap.
bool unwrapLongitudes(DrawnPolygon& polygon);

/// Where a ring was cut at the antimeridian, puts on it the edges that run along it but miss it by a few
/// metres.
void straightenCut(DrawnRing& ring);

/// The widest stretch of longitudes among those that have the least land.
struct EmptiestLongitudes {
    double west = -180, east = 180;  ///< `east` is the greater, and may pass 180.
    bool isAllSea = false;
};

/// The polygons are unwrapped.
EmptiestLongitudes emptiestLongitudesOf(const std::vector<ShapePart>& parts);

}  // namespace baker
