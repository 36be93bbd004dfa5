// From a GeoJSON file's coordinates to metres on a plane. In degrees, x is the longitude and z the latitude.
#pragma once

#include "import/node.hpp"

namespace baker {

enum class Crs {
    Degrees,
    LikelyDegrees,  ///< Unless the numbers are too large for that.
    WebMercator,    ///< Its "metres" are too long, by half at 48 degrees, so it is read as degrees.
    Other,          ///< Taken for metres, unless the numbers could be degrees.
};

/// What a file's `crs` member names; degrees when there is none.
Crs crsOf(const Node& member);

/// Some files count longitudes from 0 to 360.
inline bool couldBeDegrees(Vec2 position) {
    return std::abs(position.x) <= 360 && std::abs(position.z) <= 90;
}

/// To a centimetre, since exports carry rounding.
inline bool isOnAntimeridian(Vec2 position) { return std::abs(std::abs(position.x) - 180) < 1e-7; }

Vec2 fromWebMercator(Vec2 position);

/// Turns degrees into metres east and north of the drawing's centre, by the azimuthal equidistant projection
/// of the WGS 84 ellipsoid. Metres are only moved to their centre.
void projectAboutCentre(Drawing& drawing, Crs crs, Remarks& remarks);

}  // namespace baker
