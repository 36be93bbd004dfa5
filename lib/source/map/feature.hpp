// What lies between the islands, as read and checked. A name that does not apply is empty.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <landbake/names.hpp>
#include <landbake/types.hpp>

#include "base/angles.hpp"

namespace baker {

using landbake::FeatureKind;
using landbake::FeatureRules;
using landbake::NameOrder;
using landbake::Trigger;

/// In the order of `FeatureKind`.
inline constexpr std::array<std::string_view, 10> featureKindNames = {
    "spawn", "portal", "checkpoint", "hazard", "pickup", "barrier", "switch", "mover", "surface", "shop"};
inline std::string_view nameOf(FeatureKind kind) {
    return featureKindNames.at(static_cast<std::size_t>(kind));
}

/// A polygon round a circle, and at most 0.5% wider. It is never too small to have its corners.
inline Ring ringRound(Point centre, double radius) {
    constexpr int sides = 32;
    const double reach = std::max(radius, 0.05) / directionAt(180.0 / sides).z + 0.001;
    Ring ring;
    for (int i = 0; i < sides; ++i)
        ring.push_back(centre + toGrid(directionAt((i + 0.5) * -360 / sides) * reach));
    return ring;
}

struct MapShopItem {
    std::string id, currency, needs, grants, counter;
    std::int64_t price = 0, value = 0;
    bool isOnce = false;
};

struct MapFeature {
    std::string pointer;  ///< Its place in the map file.
    std::string id;
    FeatureKind kind = FeatureKind::Spawn;
    Point at;
    std::int32_t radius = 0;  ///< Millimetres.
    Ring polygon;             ///< Counter-clockwise, with no repeats; empty for a circle.
    FeatureRules rules;
    double cost = 0;  ///< What routes multiply each metre within it by; 0 for none.
    std::string to, map, needs, signal, grants, counter, tag, style;
    std::vector<std::string> actors;
    std::vector<Point> path;  ///< From `at` on, with no repeats.
    std::vector<MapShopItem> items;
    std::string json;        ///< Its entry, with the defaults filled in.
    std::string properties;  ///< A JSON object, or empty.

    Ring outline() const { return polygon.empty() ? ringRound(at, toMetres(radius)) : polygon; }
};

struct MapRegion {
    std::string pointer;  ///< Its place in the map file.
    std::string id;
    Ring polygon;  ///< Counter-clockwise, with no repeats.
};

}  // namespace baker
