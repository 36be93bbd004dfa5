// What an importer reads from its file. Each `pointer` is a place in that file.
#pragma once

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// An outline and then its holes, with x to the right and z up, in real metres or in pixels. It may be
/// invalid.
using DrawnPolygon = std::vector<std::vector<Vec2>>;

/// Land that is meant to be one island.
struct DrawnShape {
    std::string pointer;
    std::vector<DrawnPolygon> parts;  ///< Several where they share borders or overlap.
};

/// Shapes that share a name and properties.
struct DrawnFeature {
    std::string pointer;
    Json properties;  ///< An object.
    std::vector<DrawnShape> shapes;
};

/// A point that is meant to be an anchor.
struct Marker {
    std::string pointer;
    Json properties;  ///< An object.
    Vec2 position;
};

/// What is meant to be one of the map's features.
struct SeaObject {
    std::string pointer, id, kind;  ///< The id is valid, and its own.
    Json properties;                ///< An object.
    Vec2 at;
    double radius = 0;                ///< 0 where the drawing gives none.
    std::vector<Vec2> outline, path;  ///< An outline stands in place of `at`.
};

struct Drawing {
    std::vector<DrawnFeature> features;
    std::vector<Marker> markers;
    /// Starts the hint if the land is too large for the scale, as remarks are not shown then. Ends in "; ".
    std::string adviceIfTooLarge;
    std::vector<SeaObject> seaObjects;
    /// The point of the file that becomes the origin, if another than its own. One that an earlier import
    /// chose stands, so that an edit of the land moves none of the rest.
    std::optional<Vec2> centre;
};

/// Something that was repaired, skipped, renamed or assumed.
using Remarks = std::vector<Note>;

/// Thrown when the file cannot become a map.
struct ImportFault {
    Diagnostic diagnostic;
};

/// For a fault of the whole file or of a flag, which has no place of its own.
inline ImportFault faultOfFile(std::string message, std::string hint) {
    return {{code::schema, {"", false, TextSpan{}}, std::move(message), std::move(hint)}};
}

}  // namespace baker
