#include <fmt/format.h>

#include <set>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/box_tree.hpp"
#include "source/import/beach.hpp"
#include "source/import/draft.hpp"
#include "source/import/fields.hpp"
#include "source/import/properties.hpp"
#include "source/map/placeholder.hpp"
#include "source/reader/far_points.hpp"

namespace baker {
namespace {

constexpr std::string_view fallbackType = "CityHouse";

/// Metres out to sea that a point may lie and still mean the shore.
constexpr double roughClick = 30;

std::vector<Box> boxesOfIslands(const Draft& draft) {
    std::vector<Box> boxes;
    for (const DraftIsland& island : draft) boxes.push_back(Box::of(island.rings.front()));
    return boxes;
}

class MarkerPlacer {
public:
    MarkerPlacer(Draft& draft, Remarks& remarks)
        : draft_(draft), remarks_(remarks), islands_(boxesOfIslands(draft)), fields_(remarks) {
        for (const DraftIsland& island : draft) cities_.insert(lowerCase(island.cityId));
        for (const Placeholder& placeholder : placeholders) types_.push_back(placeholder.type);
    }

    void add(const Marker& marker, Point at) {
        Json properties = marker.properties;
        const std::optional<std::size_t> type = takeWord(properties, {"type", "class", "name"}, types_);
        DraftIsland& island = islandFor(at);
        const double distance = distanceTo(island.rings.front(), at);
        if (isFarFrom(island.rings.front(), distance))
            return say(marker, fmt::format("skipped this point: it is {} from the nearest island",
                                           metres(std::round(distance))));
        DraftAnchor anchor{std::string(type ? types_[*type] : fallbackType), at};
        anchor.fields = fields_.ofAnchor(properties, marker.pointer);
        const bool isFirstDock =
            anchor.type == dockType && std::ranges::count(island.anchors, dockType, &DraftAnchor::type) == 0;
        if (isFirstDock && !island.fields.contains("harborEdge") && !island.fields.contains("harborWidth")) {
            const Beach beach = cutBeachRound(island.rings, at);
            island.harborEnds = endsOf(island.rings.front(), beach);
        }
        takeCity(properties, isFirstDock, island, marker);
        if (!properties.empty()) anchor.fields["properties"] = std::move(properties);
        if (!type)
            say(marker, fmt::format("assumed that this point is a {} of {}: its class is none of {}",
                                    fallbackType, island.id, fmt::join(types_, ", ")));
        if (anchor.type == dockType && distance > roughClick && covers(island.rings.front(), at) &&
            !anchor.fields.contains("on")) {
            anchor.at = toGrid(pointAt(island.rings.front(), nearestOn(island.rings.front(), at)));
            say(marker, fmt::format("moved this Dock {} to the shore of {}, where ships can reach it",
                                    metres(std::round(distance)), island.id));
        }
        island.anchors.push_back(std::move(anchor));
    }

private:
    /// The one that the point is on, or else the nearest.
    DraftIsland& islandFor(Point point) {
        const Vec2 centre = toMetres(point);
        for (double reach = 16;; reach *= 4) {
            std::pair<double, std::size_t> nearest(HUGE_VAL, 0);
            for (const std::size_t i :
                 islands_.meeting({centre - Vec2{reach, reach}, centre + Vec2{reach, reach}})) {
                const Polygon& rings = draft_[i].rings;
                nearest = std::min(nearest, {covers(rings, point) ? 0 : distanceTo(rings.front(), point), i});
            }
            if (nearest.first <= reach) return draft_[nearest.second];
        }
    }

    void takeCity(Json& properties, bool isFirstDock, DraftIsland& island, const Marker& marker) {
        const std::optional<TextProperty> city = cityIn(properties);
        if (!city) return;
        if (isFirstDock && island.cityId.empty() && canBeCityId(city->text) &&
            cities_.insert(lowerCase(city->text)).second)
            island.cityId = city->text;
        if (landbake::isSameName(island.cityId, city->text)) {
            properties.erase(city->key);
            return;
        }
        say(marker,
            fmt::format("kept the city \"{}\" as a plain property: an island has one city of its own, "
                        "which it or its first Dock names",
                        shortened(city->text)));
    }

    void say(const Marker& marker, std::string message) {
        remarks_.push_back({std::move(message), {marker.pointer}});
    }

    Draft& draft_;
    Remarks& remarks_;
    BoxTree islands_;
    FieldReader fields_;
    std::set<std::string> cities_;  ///< In lower case.
    std::vector<std::string_view> types_;
};

}  // namespace

void addAnchors(Draft& draft, const Drawing& drawing, double scale, Remarks& remarks) {
    MarkerPlacer placer(draft, remarks);
    for (const Marker& marker : drawing.markers)
        placer.add(marker, toGrid({marker.position.x / scale, marker.position.z / scale}));
}

void freeAnchors(DraftIsland& island, double coastWidth) {
    for (DraftAnchor& anchor : island.anchors) {
        const double distance = distanceTo(island.rings.front(), anchor.at);
        const bool isOnLand = covers(island.rings, anchor.at);
        const bool isInLagoon = !isOnLand && covers(island.rings.front(), anchor.at);
        const double leeway = isOnLand && anchor.type != dockType ? coastWidth : roughClick;
        if (distance > leeway || isInLagoon || anchor.fields.contains("heading"))
            anchor.fields.emplace("on", isOnLand ? "ground" : "water");
    }
}

}  // namespace baker
