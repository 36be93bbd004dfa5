#include "source/import/map_text.hpp"

#include "source/edit/rewrite.hpp"

namespace baker {

Json draftedJson(Point point) { return {toMetres(point).x, toMetres(point).z}; }

Json draftedJson(const Ring& ring) {
    Json vertices = Json::array();
    for (const Point vertex : ring) vertices.push_back(draftedJson(vertex));
    return vertices;
}

Json draftedHoles(const Polygon& rings) {
    Json holes = Json::array();
    for (std::size_t i = 1; i < rings.size(); ++i) holes.push_back(draftedJson(rings[i]));
    return holes;
}

Json draftedJson(const DraftAnchor& anchor) {
    Json members = anchor.fields;
    members["at"] = draftedJson(anchor.at);
    members["type"] = anchor.type;
    return members;
}

Json draftedJson(const DraftIsland& island) {
    Json members = island.fields;
    members["id"] = island.id;
    members["size"] = nameOf(island.size.value());
    members["polygon"] = draftedJson(island.rings.front());
    if (island.rings.size() > 1) members["holes"] = draftedHoles(island.rings);
    if (!island.cityId.empty()) members["cityId"] = island.cityId;
    if (island.harborEnds) {
        members["harborFrom"] = draftedJson(island.harborEnds->first);
        members["harborTo"] = draftedJson(island.harborEnds->second);
    }
    for (const DraftAnchor& anchor : island.anchors) members["anchors"].push_back(draftedJson(anchor));
    if (!island.properties.empty()) members["properties"] = island.properties;
    return members;
}

Json draftedJson(const DraftFeature& feature) {
    Json members = {{"id", feature.id}, {"kind", feature.kind}};
    for (const Json* part : {&feature.fields, &feature.shape}) {
        if (!part->is_null()) members.update(*part);
    }
    return members;
}

std::string mapTextOf(const Draft& draft, const std::vector<DraftFeature>& features, const Json& record) {
    return rewritten("{}", [&](Json& map) {
        if (!record.empty()) map["import"] = record;
        for (const DraftFeature& feature : features) map["features"].push_back(draftedJson(feature));
        Json& islands = map["islands"] = Json::array();
        for (const DraftIsland& island : draft) islands.push_back(draftedJson(island));
    });
}

}  // namespace baker
