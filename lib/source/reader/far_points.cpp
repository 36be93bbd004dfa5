#include "source/reader/far_points.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"
#include "geometry/rings.hpp"
#include "source/reader/problems.hpp"

namespace baker {

bool isFarFrom(const Ring& outline, double distance) {
    constexpr double alwaysNear = 500;
    if (distance <= alwaysNear) return false;
    const Vec2 size = Box::of(outline).size();
    return distance > std::max(size.x, size.z);
}

bool checkFarPoints(const MapIsland& island, const Field& entry, Diagnostics& diagnostics) {
    std::vector<Field> points = {entry["harborFrom"], entry["harborTo"]};
    const Field anchors = entry["anchors"];
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        if (!anchors.element(i)["on"].isGiven()) points.push_back(anchors.element(i)["at"]);
    }
    const Field beaches = entry["beaches"];
    for (std::size_t i = 0; i < beaches.size() && beaches.isSound(); ++i) {
        for (const char* key : {"from", "to", "via"}) points.push_back(beaches.element(i)[key]);
    }
    const auto distanceOf = [&](const Field& point) { return distanceTo(island.outline(), toPoint(*point)); };
    std::erase_if(points, [&](const Field& point) {
        return !point.isUsable() || !isFarFrom(island.outline(), distanceOf(point));
    });
    if (points.empty()) return false;
    diagnostics.push_back(
        {code::farFromShore,
         {points[0].pointer(), Box::of(island.outline()).with(toMetres(toPoint(*points[0])))},
         fmt::format(
             "this point is {} from the shore of {}{}", metres(std::round(distanceOf(points[0]))), island.id,
             points.size() == 1
                 ? ""
                 : fmt::format(", and {} more of its points are far too", grouped(points.size() - 1))),
         "check that it is meant for this island; if the island was moved, move its points as well"});
    return true;
}

void checkInlandAnchors(const MapIsland& island, double cliffSetback, Diagnostics& diagnostics) {
    // Metres that a rough click may be behind where an anchor on a cliff would stand.
    constexpr double leeway = 30;
    for (const MapAnchor& anchor : island.anchors) {
        if (!anchor.isByPosition || anchor.isFree() || hasTooManyProblems(diagnostics)) continue;
        const double depth = distanceTo(island.outline(), anchor.at);
        if (depth <= coastWidth(island.profile) + cliffSetback + leeway ||
            !covers(island.outline(), anchor.at))
            continue;
        diagnostics.push_back(
            {code::anchorInland,
             {anchor.placement(), toMetres(anchor.at)},
             fmt::format(
                 "this point is {} inland, so the {} of {} is moved about {}, to the shore of edge {}",
                 metres(std::round(depth)), anchor.type, island.id,
                 metres(std::round(depth - island.setbackOf(anchor, cliffSetback))), anchor.edge),
             fmt::format(R"(add "on": "{}" to stand it exactly here, or move "at" to the shore)",
                         covers(island.rings, anchor.at) ? "ground" : "water")});
    }
}

}  // namespace baker
