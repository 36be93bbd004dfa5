#include "source/reader/volcano_preset.hpp"

#include <nlohmann/json.hpp>

#include "geometry/rings.hpp"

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

double toCentimetre(double distance) { return std::round(100 * distance) / 100; }

}  // namespace

Json volcanoPlaceOn(const Polygon& rings) {
    const Point centre = farthestInland(rings);
    // Its foot is so low that it may run a little past the nearest shore.
    return {{"at", {toMetres(centre).x, toMetres(centre).z}},
            {"radius", toCentimetre(std::max(1.12 * depthInland(rings, centre), 1.0))}};
}

Json terrainRoundVolcano(double radius) {
    return {{"relief", {{"scale", toCentimetre(0.45 * radius)}, {"amplitude", toCentimetre(0.08 * radius)}}},
            {"fade", toCentimetre(std::max(0.18 * radius, 1.0))},
            {"heightError", toCentimetre(std::max(radius / 1200, 0.1))}};
}

Json volcanoZoneDefaults(double radius) {
    return {
        {"height", toCentimetre(std::min(0.52 * radius, 5000.0))},
        {"crater", toCentimetre(0.26 * radius)},
        {"relief", {{"scale", toCentimetre(0.13 * radius)}, {"amplitude", toCentimetre(0.035 * radius)}}}};
}

}  // namespace baker
