// The geometry of a linked world, on the millimetre grid. Its views give metres.
#pragma once

#include <landbake/detail/access.hpp>

#include "source/map/feature.hpp"

namespace baker {

using landbake::detail::tablesOf;

/// A world that reads tables which the caller keeps. Only what they hold may be asked of it.
inline landbake::World worldOf(const landbake::detail::Tables& tables) {
    landbake::Result<landbake::World> world = landbake::detail::Access::world(tables);
    if (!world) throw std::bad_alloc();
    return std::move(world.value);
}

inline Ring ringOf(landbake::Points points) {
    Ring ring;
    ring.reserve(points.size());
    for (const Vec2 point : points) ring.push_back(toGrid(point));
    return ring;
}

inline std::vector<Ring> hullsOf(landbake::Island island) {
    std::vector<Ring> hulls;
    for (const landbake::Hull hull : island.hulls()) hulls.push_back(ringOf(hull.footprint()));
    return hulls;
}

/// The centre of a feature's circle, or a point within its polygon.
inline Point centreOf(landbake::Feature feature) { return shapeOf(feature).center; }

/// Empty for a circle.
inline Ring polygonOf(landbake::Feature feature) {
    const std::span<const Point> polygon = shapeOf(feature).polygon;
    return {polygon.begin(), polygon.end()};
}

/// A feature's polygon, or one round its circle.
inline Ring outlineOf(landbake::Feature feature) {
    return feature.polygon().empty() ? ringRound(centreOf(feature), feature.radius()) : polygonOf(feature);
}

/// One round of a mover. Empty for a feature that stands still.
inline std::span<const landbake::detail::MoverKey> keysOf(landbake::Feature mover) {
    return slice(tablesOf(mover).atlas.keys, recordOf(mover).keys);
}

/// The points that a mover goes through, from its start, with no repeats. Empty for the other kinds.
inline std::vector<Point> pathOf(landbake::Feature mover) {
    if (mover.kind() != FeatureKind::Mover) return {};
    std::vector<Point> path = {centreOf(mover)};
    for (const landbake::detail::MoverKey& key : keysOf(mover)) {
        if (path.back() != key.at) path.push_back(key.at);
    }
    // The keys go on to where the round ends.
    if (mover.rules().mode == landbake::MoverMode::Shuttle) path.resize((path.size() + 1) / 2);
    if (mover.rules().mode == landbake::MoverMode::Loop && path.size() > 1) path.pop_back();
    return path;
}

/// An island's outline and then its lagoons, in the map's own order and winding.
inline Polygon ringsOf(landbake::Island island) {
    const landbake::detail::Tables& tables = tablesOf(island);
    Polygon rings;
    for (const landbake::detail::Range ring : slice(tables.rings, recordOf(island).rings)) {
        const std::span<const Point> points = slice(tables.points, ring);
        rings.emplace_back(points.begin(), points.end());
    }
    return rings;
}

inline std::vector<Polygon> shapesOf(const landbake::World& world) {
    std::vector<Polygon> shapes;
    for (const landbake::Island island : world.islands()) shapes.push_back(ringsOf(island));
    return shapes;
}

}  // namespace baker
