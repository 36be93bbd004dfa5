// Writing GeoJSON, and measuring the islands that come of it.
#pragma once

#include <fmt/format.h>

#include "geometry/overlay.hpp"
#include "support/imports.hpp"

namespace baker::test::geojson {

inline std::string polygonOf(const std::string& rings) {
    return R"({"type": "Polygon", "coordinates": [)" + rings + "]}";
}

inline std::string featureOf(const std::string& properties, const std::string& geometry) {
    return R"({"type": "Feature", "properties": )" + properties + R"(, "geometry": )" + geometry + "}";
}

inline std::string collectionOf(const std::vector<std::string>& features, const std::string& crs = "") {
    return fmt::format(R"({{"type": "FeatureCollection", "features": [{}], "crs": {}}})",
                       fmt::join(features, ",\n"),
                       crs.empty() ? "null" : R"({"type": "name", "properties": {"name": ")" + crs + "\"}}");
}

inline std::vector<std::string> idsOf(const Map& map) {
    std::vector<std::string> ids;
    for (const MapIsland& island : map.islands) ids.push_back(island.id);
    return ids;
}

inline Vec2 sizeOf(const MapIsland& island) { return Box::of(island.outline()).size(); }

inline bool isAbout(Vec2 a, Vec2 b) { return length(a - b) < 0.001 * length(b); }

inline std::string geometryOf(const std::string& type, const std::string& coordinates) {
    return fmt::format(R"({{"type": "{}", "coordinates": {}}})", type, coordinates);
}

inline std::string boxFeature(const std::string& properties, double west, double south, double east,
                              double north) {
    return featureOf(properties, polygonOf(rectangle(west, south, east, north)));
}

inline Imported inMetres(const std::vector<std::string>& features, ImportOptions options = {}) {
    options.crs = "none";
    return imported(collectionOf(features), options);
}

/// Square metres.
inline double landAreaOf(const Imported& made) {
    double area = 0;
    for (const MapIsland& island : made.map.islands) area += areaOf(island.rings);
    return area;
}

}  // namespace baker::test::geojson
