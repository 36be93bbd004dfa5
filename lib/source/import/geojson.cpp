#include "source/import/geojson.hpp"

#include <fmt/format.h>

#include <array>

#include "base/wording.hpp"
#include "source/import/budget.hpp"
#include "source/import/coastlines.hpp"
#include "source/import/crop.hpp"
#include "source/import/feature_filter.hpp"
#include "source/import/globe.hpp"
#include "source/import/joining.hpp"
#include "source/import/projection.hpp"

namespace baker {
namespace {

constexpr std::array<std::string_view, 9> geoJsonTypes = {
    "FeatureCollection", "Feature",    "GeometryCollection", "Polygon", "MultiPolygon", "Point",
    "MultiPoint",        "LineString", "MultiLineString"};

/// Reads what the flags pick, in the file's own coordinates. Angles become degrees, and are unwrapped.
class GeoJsonReader {
public:
    GeoJsonReader(const JsonNode& crs, const CoordinateSystem& system, const ImportOptions& options,
                  Remarks& remarks)
        : crsMember_(options.crs.empty() ? &crs.json() : nullptr),
          isInDegrees_(system.kind == CoordinateSystem::Kind::Angles),
          unit_(isInDegrees_ ? system.unit : 1),
          filter_(options.where),
          remarks_(remarks) {
        std::vector<double> sides = options.crop;
        for (double& side : sides) side *= unit_;
        if (!sides.empty()) crop_ = CropBox::of(sides, isInDegrees_);
    }

    Drawing read(const JsonNode& root) && {
        readObject(root);
        filter_.report(remarks_);
        addCoastlines(drawing_, lines_, isInDegrees_, remarks_);
        std::erase_if(drawing_.features, [](const DrawnFeature& feature) { return feature.shapes.empty(); });
        if (crop_ && !drawing_.features.empty()) crop();
        return std::move(drawing_);
    }

private:
    void readObject(const JsonNode& object) {
        if (crsMember_ != nullptr && object["crs"].isGiven() && object["crs"].json() != *crsMember_)
            throw object["crs"].isNot("the same throughout the file");
        const std::string& type = object["type"].text();
        if (type == "FeatureCollection") {
            for (const JsonNode& feature : object["features"].elements()) readObject(feature);
            return;
        }
        DrawnFeature feature{object.pointer(), type == "Feature" ? propertiesOf(object) : Json::object()};
        if (!filter_.picks(feature)) return;
        const std::size_t lines = lines_.size();
        readGeometry(type == "Feature" ? object["geometry"] : object, feature);
        if (!feature.shapes.empty() || lines_.size() > lines) drawing_.features.push_back(std::move(feature));
    }

    static Json propertiesOf(const JsonNode& feature) {
        const JsonNode given = feature["properties"];
        // Some exporters write [] for none.
        if (!given.json().empty() && !given.json().is_object()) throw given.isNot("an object");
        Json properties = given.json().empty() ? Json::object() : given.json();
        if (feature["id"].isGiven()) properties.emplace("featureId", feature["id"].json());
        return properties;
    }

    void readGeometry(const JsonNode& geometry, DrawnFeature& feature) {
        if (!geometry.isGiven()) return skip(geometry, "a feature with no geometry");
        const std::string& type = geometry["type"].text();
        if (std::find(geoJsonTypes.begin() + 2, geoJsonTypes.end(), type) == geoJsonTypes.end())
            throw geometry["type"].isNot("a kind of geometry, such as \"Polygon\"");
        const bool isCollection = type == "GeometryCollection";
        const JsonNode content = geometry[isCollection ? "geometries" : "coordinates"];
        if (!isCollection && !type.starts_with("Multi")) return readPart(type, content, feature);
        if (isEmptyArray(content)) return skip(content, "an empty " + type);
        for (const JsonNode& part : content.elements())
            isCollection ? readGeometry(part, feature) : readPart(type.substr(5), part, feature);
    }

    static bool isEmptyArray(const JsonNode& node) { return node.json().is_array() && node.json().empty(); }

    void readPart(const std::string& type, const JsonNode& coordinates, DrawnFeature& feature) {
        if (isEmptyArray(coordinates)) return skip(coordinates, "an empty " + type);
        if (type == "Point") return readPoint(coordinates, feature);
        if (type == "LineString") return readLine(coordinates, feature);
        readPolygon(coordinates, feature);
    }

    void readPoint(const JsonNode& position, const DrawnFeature& feature) {
        const Vec2 at = readPosition(position);
        if (crop_ && !crop_->holds(at)) {
            ++pointsOutside_;
            return;
        }
        budget_.addPoint(position.pointer(), feature.properties);
        drawing_.markers.push_back({position.pointer(), feature.properties, at});
    }

    void readLine(const JsonNode& positions, const DrawnFeature& feature) {
        std::vector<Vec2> vertices = readPositions(positions);
        if (vertices.size() < 2) return skip(positions, "a line of one position");
        budget_.addShape(positions.pointer(), feature.properties);
        lines_.push_back({drawing_.features.size(), positions.pointer(), std::move(vertices)});
    }

    void readPolygon(const JsonNode& rings, DrawnFeature& feature) {
        DrawnPolygon polygon;
        for (const JsonNode& ring : rings.elements()) polygon.push_back(readPositions(ring));
        if (polygon.front().empty()) return skip(rings, "an empty Polygon");
        budget_.addShape(rings.pointer(), feature.properties);
        if (isInDegrees_) straightenCut(polygon.front());
        if (isInDegrees_ && unwrapLongitudes(polygon)) {
            remarks_.push_back(
                {"assumed that this polygon crosses the antimeridian, where its longitude leaps by "
                 "over 180 degrees",
                 {rings.pointer()}});
        }
        feature.shapes.push_back({rings.pointer(), {std::move(polygon)}});
    }

    std::vector<Vec2> readPositions(const JsonNode& positions) const {
        std::vector<Vec2> vertices;
        for (const JsonNode& position : positions.elements()) vertices.push_back(readPosition(position));
        return vertices;
    }

    Vec2 readPosition(const JsonNode& position) const {
        const Json& pair = position.json();
        if (!pair.is_array() || pair.size() < 2 || !pair[0].is_number() || !pair[1].is_number())
            throw position.isNot("a position, [longitude, latitude]");
        const Vec2 given{pair[0], pair[1]};
        if (isInDegrees_ && !couldBeDegrees(given * unit_)) {
            throw ImportFault{
                {code::schema,
                 {position.pointer()},
                 fmt::format("[{}, {}] is not a longitude and a latitude", given.x, given.z),
                 "the longitude comes first; if these are metres, give --crs none, or their system, as in "
                 "--crs EPSG:32633"}};
        }
        checkWithinAnyScale(given, position.pointer());
        return given * unit_;
    }

    void skip(const JsonNode& node, const std::string& what) {
        budget_.addSkipped(node.pointer());
        remarks_.push_back({"skipped " + what, {node.pointer()}});
    }

    void crop() {
        const Box land = boxRoundLand(drawing_);
        const CropCounts counts = cropLand(drawing_, *crop_);
        if (drawing_.features.empty()) {
            throw ImportFault{
                {code::schema,
                 {""},
                 "there is no land within --crop",
                 fmt::format("the land lies within {:.9g},{:.9g},{:.9g},{:.9g}", land.min.x / unit_,
                             land.min.z / unit_, land.max.x / unit_, land.max.z / unit_)}};
        }
        std::vector<std::string> losses;
        if (counts.outside > 0) losses.push_back(counted(counts.outside, "polygon"));
        if (counts.cut > 0) losses.push_back("a part of " + counted(counts.cut, "polygon"));
        if (pointsOutside_ > 0) losses.push_back(counted(pointsOutside_, "point"));
        if (!losses.empty())
            remarks_.push_back({"skipped what lies outside --crop: " + listed(losses, 3), {""}});
    }

    const Json* crsMember_;  ///< Null where `--crs` replaces it.
    bool isInDegrees_;
    double unit_;  ///< What the file's numbers are multiplied by.
    FeatureFilter filter_;
    std::optional<CropBox> crop_;
    Remarks& remarks_;
    Drawing drawing_;
    std::vector<DrawnLine> lines_;
    std::size_t pointsOutside_ = 0;
    ImportBudget budget_;
};

/// A label on another continent should not ask for a scale at which it fits on the map.
void skipPointsOffTheMap(Drawing& drawing, double scale, Remarks& remarks) {
    const Box land = boxRoundLand(drawing);
    const auto isOff = [&](const Marker& marker) {
        return !isOnMap(marker.position * (1 / scale)) && !land.meets({marker.position, marker.position});
    };
    for (const Marker& marker : drawing.markers) {
        if (isOff(marker))
            remarks.push_back({"skipped this point: it is far from all land", {marker.pointer}});
    }
    std::erase_if(drawing.markers, isOff);
}

}  // namespace

bool isGeoJson(const Json& document) {
    return document.contains("type") && document["type"].is_string() &&
           std::ranges::count(geoJsonTypes, document["type"].get_ref<const std::string&>()) > 0;
}

Drawing readGeoJson(const JsonNode& root, const ImportOptions& options, Remarks& remarks) {
    // Some writers put it on each feature instead.
    const JsonNode features = root["features"];
    const bool isOnFeatures = !root["crs"].isGiven() && !features.json().empty();
    const JsonNode crs = (isOnFeatures ? *features.elements().begin() : root)["crs"];
    const CoordinateSystem system = coordinateSystemOf(crs, options.crs);

    Drawing drawing = GeoJsonReader(crs, system, options, remarks).read(root);
    if (drawing.features.empty()) return {};
    if (const std::optional<Note> water = noteOnWater(drawing)) {
        remarks.push_back(*water);
        drawing.adviceIfTooLarge += water->message + "; ";
    }
    if (options.centre.size() == 2) drawing.centre = {options.centre[0], options.centre[1]};
    projectToMetres(drawing, system, options.scale, remarks);
    skipPointsOffTheMap(drawing, options.scale, remarks);
    joinLandmasses(drawing, remarks);
    return drawing;
}

}  // namespace baker
