#include <fmt/format.h>

#include "geometry/rings.hpp"
#include "import/draft.hpp"
#include "import/properties.hpp"
#include "model/placeholder.hpp"

namespace baker {
namespace {

constexpr std::string_view fallbackType = "CityHouse";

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
        const double distance = covers(draft[i].rings, point)
                                    ? 0
                                    : length(pointAt(outline, nearestOn(outline, point)) - toMetres(point));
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
        island.anchors.push_back(
            {std::string(type ? types[*type] : fallbackType), at, std::move(properties)});
        if (type) continue;
        remarks.push_back({fmt::format("assumed that this point is a {} of {}: its class is none of {}",
                                       fallbackType, island.id, fmt::join(types, ", ")),
                           {marker.pointer}});
    }
}

}  // namespace baker
