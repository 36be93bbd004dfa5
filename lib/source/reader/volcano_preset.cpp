#include "source/reader/volcano_preset.hpp"

#include <nlohmann/json.hpp>

#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "source/map/ground_points.hpp"

namespace baker {
namespace {

/// Metres from the nearest shore, and below 0 on the water.
double depthInland(const Polygon& rings, Point point) {
    double nearest = Box::far;
    for (const Ring& ring : rings) nearest = std::min(nearest, distanceTo(ring, point));
    return covers(rings, point) ? nearest : -nearest;
}

/// The best of a lattice, and then of ever finer ones round that.
Point farthestInland(const Polygon& rings) {
    Box box = Box::of(rings.front());
    Point best = rings.front().front();
    double bestDepth = 0;
    for (const int parts : {24, 8, 8}) {
        const Vec2 step = box.size() * (1.0 / parts);
        for (int row = 0; row <= parts; ++row) {
            for (int column = 0; column <= parts; ++column) {
                const Point point = toGrid(box.min + Vec2{step.x * column, step.z * row});
                const double depth = depthInland(rings, point);
                if (depth > bestDepth) std::tie(best, bestDepth) = std::pair(point, depth);
            }
        }
        box = Box::of(toMetres(best) - step, toMetres(best) + step);
    }
    return best;
}

/// Nothing where they would be no valid polygon on the map.
std::optional<Polygon> originalRings(Polygon rings, const GroundFrame& frame) {
    for (Ring& ring : rings) {
        for (Point& vertex : ring) {
            const Vec2 place = originalOf(vertex, frame);
            if (!isOnMap(place)) return std::nullopt;
            vertex = toGrid(place);
        }
    }
    return isValid(rings) ? std::optional(std::move(rings)) : std::nullopt;
}

double toCentimetre(double distance) { return std::round(100 * distance) / 100; }

/// The `scale` of a relief whose hills are this many metres apart on the map.
double hillScale(double apart, const GroundFrame& frame) {
    return std::max(toCentimetre(apart / frame.scale), 0.01);
}

}  // namespace

Json volcanoPlaceOn(const Polygon& rings, const GroundFrame& frame) {
    // Among places that are equally good, the same one must win wherever the island lies.
    const std::optional<Polygon> original = originalRings(rings, frame);
    const Point centre =
        original ? toGrid(frame.toMap(toMetres(farthestInland(*original)))) : farthestInland(rings);
    // Its foot is so low that it may run a little past the nearest shore.
    return {{"at", {toMetres(centre).x, toMetres(centre).z}},
            {"radius", toCentimetre(std::max(1.12 * depthInland(rings, centre), 1.0))}};
}

Json terrainRoundVolcano(double radius, const GroundFrame& frame) {
    return {
        {"relief", {{"scale", hillScale(0.45 * radius, frame)}, {"amplitude", toCentimetre(0.08 * radius)}}},
        {"fade", toCentimetre(std::max(0.18 * radius, 1.0))},
        {"heightError", toCentimetre(std::max(radius / 1200, 0.1))}};
}

Json volcanoZoneDefaults(double radius, const GroundFrame& frame) {
    return {{"height", toCentimetre(std::min(0.52 * radius, 5000.0))},
            {"crater", toCentimetre(0.26 * radius)},
            {"relief",
             {{"scale", hillScale(0.13 * radius, frame)}, {"amplitude", toCentimetre(0.035 * radius)}}}};
}

}  // namespace baker
