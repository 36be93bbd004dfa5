#include "source/import/draft.hpp"
#include "source/import/fields.hpp"

namespace baker {
namespace {

/// To the millimetre, and with no ".0".
Json lengthOnMap(double length, double scale) {
    const double metres = std::round(length / scale * 1000) / 1000;
    return metres == std::floor(metres) && std::abs(metres) < 1e15 ? Json(std::llround(metres))
                                                                   : Json(metres);
}

Json pointOnMap(Vec2 point, double scale) {
    return {lengthOnMap(point.x, scale), lengthOnMap(point.z, scale)};
}

Json pointsOnMap(const std::vector<Vec2>& points, double scale) {
    Json all = Json::array();
    for (const Vec2 point : points) all.push_back(pointOnMap(point, scale));
    return all;
}

Json shapeOnMap(const SeaObject& object, double scale) {
    Json shape;
    if (object.outline.empty()) shape["at"] = pointOnMap(object.at, scale);
    if (!object.outline.empty()) shape["polygon"] = pointsOnMap(object.outline, scale);
    if (object.radius > 0 && object.kind != "spawn") shape["radius"] = lengthOnMap(object.radius, scale);
    if (!object.path.empty()) shape["path"] = pointsOnMap(object.path, scale);
    return shape;
}

}  // namespace

std::vector<DraftFeature> draftFeatures(const Drawing& drawing, double scale, Remarks& remarks) {
    std::vector<DraftFeature> features;
    FieldReader reader(remarks);
    for (const SeaObject& object : drawing.seaObjects) {
        DraftFeature feature{object.pointer, object.id, object.kind, shapeOnMap(object, scale)};
        Json known = feature.shape;
        known.update({{"id", feature.id}, {"kind", feature.kind}});
        Json properties = object.properties;
        std::optional<Json> fields = reader.ofFeature(properties, known, object.pointer);
        if (!fields) continue;
        feature.fields = std::move(*fields);
        if (feature.fields.contains("radius")) feature.shape.erase("radius");
        if (!properties.empty()) feature.fields["properties"] = std::move(properties);
        features.push_back(std::move(feature));
    }
    return features;
}

}  // namespace baker
