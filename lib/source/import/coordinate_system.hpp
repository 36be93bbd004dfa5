// What a GeoJSON file's coordinates mean.
#pragma once

#include <functional>

#include "source/import/json_node.hpp"

namespace baker {

/// The first coordinate is always the longitude or the easting, whatever order the system's own axes have.
struct CoordinateSystem {
    enum class Kind {
        Angles,      ///< A longitude and a latitude.
        Projected,   ///< A plane that stands for a part of the globe.
        Plain,       ///< Metres, on no globe.
        Unlabelled,  ///< The file has a `crs` that gives no code.
    };

    Kind kind = Kind::Angles;
    double unit = 1;  ///< Degrees, or metres, in one of its units.
    std::string name;
    /// For a projected system. Not finite for a position that stands for no place.
    std::function<Vec2(Vec2)> toDegrees;
};

/// The system that `--crs` names, or else a file's `crs` member; degrees with neither. Throws `ImportFault`
/// for one that cannot be used.
CoordinateSystem coordinateSystemOf(const JsonNode& member, const std::string& flag);

/// Metres, on WGS 84.
inline constexpr double equatorialRadius = 6'378'137;

}  // namespace baker
