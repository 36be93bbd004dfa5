#include <fmt/format.h>

#include "geometry/rings.hpp"
#include "import/draft.hpp"
#include "import/properties.hpp"
#include "map/far_points.hpp"
#include "model/placeholder.hpp"
#include "model/wording.hpp"

namespace baker {
namespace {

constexpr std::string_view fallbackType = "CityHouse";

/// Metres of beach on each side of a Dock, which keeps the widest cliff off it.
constexpr double beachReach = 40;

/// The point of the shore that lies this many metres on from a place, in the order of the vertices.
Point alongShore(const Ring& outline, RingPlace place, double distance) {
    for (;;) {
        const double edge = lengthOf(outline, place.edge);
        if (distance <= (1 - place.t) * edge)
            return toGrid(pointAt(outline, {place.edge, place.t + distance / edge}));
        distance -= (1 - place.t) * edge;
        place = {(place.edge + 1) % outline.size(), 0};
    }
}

std::pair<Point, Point> beachRound(const Ring& outline, Point dock) {
    double perimeter = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) perimeter += lengthOf(outline, i);
    // Under half the way round, so that the shorter way between the ends passes the Dock.
    const double reach = std::min(beachReach, perimeter / 5);
    const RingPlace middle = nearestOn(outline, dock);
    return {alongShore(outline, middle, perimeter - reach), alongShore(outline, middle, reach)};
}

double distanceToBox(Vec2 point, const Box& box) {
    return length(point -
                  Vec2{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.z, box.min.z, box.max.z)});
}

DraftIsland& islandFor(Point point, Draft& draft, const std::vector<Box>& boxes) {
    std::size_t nearest = 0;
    double least = Box::far;
    for (std::size_t i = 0; i < draft.size() && least > 0; ++i) {
        if (distanceToBox(toMetres(point), boxes[i]) >= least) continue;
        const Ring& outline = draft[i].rings.front();
        const double distance = covers(draft[i].rings, point) ? 0 : distanceTo(outline, point);
        if (distance >= least) continue;
        least = distance;
        nearest = i;
    }
    return draft[nearest];
}

}  // namespace

void addAnchors(Draft& draft, const Drawing& drawing, double scale, Remarks& remarks) {
    std::vector<std::string_view> types(placeholders.size());
    std::ranges::transform(placeholders, types.begin(), &Placeholder::type);
    std::vector<Box> boxes;
    for (const DraftIsland& island : draft) boxes.push_back(Box::of(island.rings.front()));

    for (const Marker& marker : drawing.markers) {
        Json properties = marker.properties;
        const std::optional<std::size_t> type = takeWord(properties, {"type", "class", "name"}, types);
        const Point at = toGrid({marker.position.x / scale, marker.position.z / scale});
        DraftIsland& island = islandFor(at, draft, boxes);
        const Ring& outline = island.rings.front();
        if (const double distance = distanceTo(outline, at); isFarFrom(outline, distance)) {
            remarks.push_back({fmt::format("skipped this point: it is {} from the nearest island",
                                           metres(std::round(distance))),
                               {marker.pointer}});
            continue;
        }
        if (findText(properties, {"cityid", "city"}))
            remarks.push_back(
                {"skipped the city of this point: give that property to its island", {marker.pointer}});
        island.anchors.push_back(
            {std::string(type ? types[*type] : fallbackType), at, std::move(properties)});
        if (island.anchors.back().type == dockType && !island.harborEnds)
            island.harborEnds = beachRound(outline, at);
        if (type) continue;
        remarks.push_back({fmt::format("assumed that this point is a {} of {}: its class is none of {}",
                                       fallbackType, island.id, fmt::join(types, ", ")),
                           {marker.pointer}});
    }
}

}  // namespace baker
