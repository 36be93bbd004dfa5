#include "source/reader/counts.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "source/map/map.hpp"

namespace baker {
namespace {

std::size_t verticesOf(const Field& ring) {
    const bool isClosed = ring.size() > 1 && ring->front() == ring->back();
    return ring.size() - (isClosed ? 1 : 0);
}

bool hasHarbor(const Field& island) {
    const Field anchors = island["anchors"];
    if (!island["cityId"].isGiven() || *island["cityId"] == Json("") || anchors.size() == 0) return false;
    return std::any_of(anchors->begin(), anchors->end(), [](const Json& anchor) {
        return anchor.contains("type") && anchor["type"] == dockType;
    });
}

std::string idOf(const Field& island) {
    const Field id = island["id"];
    return id.isGiven() && id->is_string() ? shortened(id->get_ref<const std::string&>()) : "this island";
}

Diagnostic tooMany(std::string pointer, std::string_view owner, const std::string& count, std::size_t most,
                   std::string hint) {
    return {code::limit,
            {std::move(pointer)},
            fmt::format("{} has {}, but the limit is {}", owner, count, grouped(most)),
            std::move(hint)};
}

std::optional<Diagnostic> checkRingCounts(const Field& island) {
    const Field holes = island["holes"];
    std::size_t vertices = verticesOf(island["polygon"]);
    for (std::size_t hole = 0; hole < holes.size(); ++hole) vertices += verticesOf(holes.element(hole));
    if (vertices > limit::islandVertices) {
        return tooMany(island["polygon"].pointer(), idOf(island), counted(vertices, "vertex", "vertices"),
                       limit::islandVertices, "simplify the outline, or split it into islands that overlap");
    }
    if (holes.size() <= limit::islandHoles) return std::nullopt;
    return tooMany(holes.pointer(), idOf(island), counted(holes.size(), "hole"), limit::islandHoles,
                   "give each hole as a ring of its own, with at least 3 vertices");
}

std::size_t propertiesBytesOf(const Json& owner) {
    const auto properties = owner.find("properties");
    return properties == owner.end() ? 0 : properties->dump().size();
}

bool checkProperties(const Field& map, Diagnostics& diagnostics) {
    std::size_t bytes = 0;
    for (const Field& list : {map["islands"], map["features"]}) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Field owner = list.element(i);
            const Field anchors = owner["anchors"];
            bytes += propertiesBytesOf(*owner);
            for (std::size_t j = 0; j < anchors.size(); ++j) bytes += propertiesBytesOf((*anchors)[j]);
            if (bytes <= limit::propertiesBytes) continue;
            diagnostics.push_back(
                {code::limit,
                 {owner["properties"].pointer()},
                 fmt::format("with those of {}, the map's properties pass the limit of {} MiB", idOf(owner),
                             limit::propertiesBytes >> 20U),
                 "keep large data in a file of its own, and its name here"});
            return false;
        }
    }
    return true;
}

/// For the features, or the regions.
bool checkList(const Field& list, std::string_view noun, std::size_t most, std::size_t mostParts,
               Diagnostics& diagnostics) {
    if (list.size() > most) {
        diagnostics.push_back(tooMany(list.pointer(), "the map", counted(list.size(), noun), most,
                                      "split it into several maps"));
        return false;
    }
    std::size_t parts = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        for (const char* key : {"polygon", "path", "items"}) parts += list.element(i)[key].size();
    }
    if (parts > mostParts)
        diagnostics.push_back(tooMany(list.pointer(), fmt::format("the list of {}s", noun),
                                      grouped(parts) + (noun == "region" ? " vertices" : " points and items"),
                                      mostParts, "simplify their outlines, or split the map"));
    return parts <= mostParts;
}

}  // namespace

bool checkCounts(Json& map, Faults& faults, Diagnostics& diagnostics) {
    const Field root(map, faults);
    if (!checkList(root["features"], "feature", limit::features, limit::featureParts, diagnostics) ||
        !checkList(root["regions"], "region", limit::regions, limit::regionVertices, diagnostics))
        return false;
    const Field islands = root["islands"];
    if (islands.size() > limit::islands) {
        diagnostics.push_back(tooMany(islands.pointer(), "the map", counted(islands.size(), "island"),
                                      limit::islands, "split it into several maps"));
        return false;
    }
    std::size_t harbors = 0;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const Field island = islands.element(i);
        if (hasHarbor(island)) ++harbors;
        if (const Field anchors = island["anchors"]; anchors.size() > limit::islandAnchors) {
            diagnostics.push_back(tooMany(anchors.pointer(), idOf(island), counted(anchors.size(), "anchor"),
                                          limit::islandAnchors,
                                          "remove some, or split it into islands that overlap"));
            return false;
        }
        std::optional<Diagnostic> excess = checkRingCounts(island);
        if (!excess) continue;
        diagnostics.push_back(std::move(*excess));
        for (const char* key : {"polygon", "holes"}) {
            map["islands"][i][key] = Json::array();
            faults.insert(island[key].pointer());
        }
    }
    if (harbors <= limit::harbors) return checkProperties(root, diagnostics);
    diagnostics.push_back(tooMany(islands.pointer(), "the map", counted(harbors, "harbour"), limit::harbors,
                                  "split it into several maps"));
    return false;
}

}  // namespace baker
