#include "map/counts.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "map/limits.hpp"
#include "model/map.hpp"
#include "model/wording.hpp"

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

}  // namespace

bool checkCounts(Json& map, Faults& faults, Diagnostics& diagnostics) {
    const Field islands = Field(map, faults)["islands"];
    if (islands.size() > limit::islands) {
        diagnostics.push_back(tooMany(islands.pointer(), "the map", counted(islands.size(), "island"),
                                      limit::islands, "split it into several maps"));
        return false;
    }
    std::size_t harbors = 0;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const Field island = islands.element(i);
        if (hasHarbor(island)) ++harbors;
        const Field holes = island["holes"];
        std::size_t vertices = verticesOf(island["polygon"]);
        for (std::size_t hole = 0; hole < holes.size(); ++hole) vertices += verticesOf(holes.element(hole));
        if (vertices <= limit::islandVertices) continue;

        diagnostics.push_back(tooMany(island["polygon"].pointer(), idOf(island),
                                      counted(vertices, "vertex", "vertices"), limit::islandVertices,
                                      "simplify the outline, or split it into islands that overlap"));
        for (const char* key : {"polygon", "holes"}) {
            map["islands"][i][key] = Json::array();
            faults.insert(island[key].pointer());
        }
    }
    if (harbors <= limit::harbors) return true;
    diagnostics.push_back(tooMany(islands.pointer(), "the map", counted(harbors, "harbour"), limit::harbors,
                                  "split it into several maps"));
    return false;
}

}  // namespace baker
