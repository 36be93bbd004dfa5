// SPDX-License-Identifier: MIT
// Random points come from the four operations and the square root, which round alike on every platform.
// Sines and cosines do not.
#include <landbake/detail/gates.hpp>
#include <landbake/detail/land.hpp>

#include "contents.hpp"

namespace landbake {

using namespace detail;

namespace {

/// A ring that is 1% open water is missed once in 30,000 calls.
constexpr int spawnDraws = 1024;

/// Evenly spread over the ring.
Vec2 drawInRing(Random& random, Vec2 center, double minRadius, double maxRadius) {
    const double inner = std::min(minRadius, farthest);
    const double outer = std::min(maxRadius, farthest);
    for (;;) {
        const double x = 2 * random.share() - 1;
        const double z = 2 * random.share() - 1;
        const double squared = x * x + z * z;
        if (squared == 0 || squared > 1) continue;
        const double scale = std::sqrt((inner * inner + squared * (outer * outer - inner * inner)) / squared);
        return {center.x + x * scale, center.z + z * scale};
    }
}

Point nearestOnMap(Vec2 point) {
    const double limit = toMetres(mapLimit);
    return toGrid({std::clamp(point.x, -limit, limit), std::clamp(point.z, -limit, limit)});
}

/// What is in a ship's way: land and, with a mask, the features that it has closed.
struct Obstacles {
    const World& world;
    const Mask* mask;

    /// True for a point past the limit of the map.
    bool block(Vec2 from, Vec2 to, double clearance) const {
        return *(mask == nullptr ? world.segmentBlocked(from, to, clearance)
                                 : world.segmentBlocked(*mask, from, to, clearance));
    }
    bool hide(Vec2 from, Vec2 to) const {
        return *world.segmentBlocked(from, to) ||
               (mask != nullptr &&
                isBehindHindrance(Hindrances::of(tablesOf(world), mask), toGrid(from), toGrid(to)));
    }
};

/// Where a ship is or, if it has run aground, the nearest water.
Vec2 afloat(const World& world, Vec2 position) {
    if (!world.contains(position)) return toMetres(toGrid(position));
    const Hit shore = *world.shore(position);
    return toMetres(
        nearestOnMap({shore.point.x + shore.normal.x / 100, shore.point.z + shore.normal.z / 100}));
}

Result<bool> isSpent(const Obstacles& obstacles, Vec2 position, Vec2 waypoint) {
    if (!isOnMap(position) || !isOnMap(waypoint)) return {true, Status::BadPoint};
    const std::int64_t arrival = toReach(tablesOf(obstacles.world).settings[0].wander.arrival);
    return {squaredDistance(toGrid(position), toGrid(waypoint)) <= arrival * arrival ||
            obstacles.hide(position, waypoint)};
}

Result<Vec2> drawSpawn(const Obstacles& obstacles, Random& random, Vec2 center, double minRadius,
                       double maxRadius, double clearance) {
    if (!isOnMap(center)) return {.status = Status::BadPoint};
    if (!isAmount(minRadius) || !isAmount(maxRadius) || !isAmount(clearance))
        return {.status = Status::BadAmount};
    if (minRadius > maxRadius) return {.status = Status::BadRing};
    for (int draw = 0; draw < spawnDraws; ++draw) {
        const Vec2 point = drawInRing(random, center, minRadius, maxRadius);
        if (!obstacles.block(point, point, clearance)) return {toMetres(toGrid(point))};
    }
    return {.status = Status::None};
}

}  // namespace

Result<Damage> World::damage(double speed) const noexcept {
    if (!isAmount(speed)) return {.status = Status::BadAmount};
    const Tables& tables = contents_->tables;
    const ImpactRecord& rules = tables.settings[0].impact;
    const std::string_view faction = textOf(tables, tables.settings[0].faction);
    if (speed < rules.minSpeed) return {{0, faction}};
    // A half in decimal, such as 100 * 1.15 / 10, can fall just short of one in binary.
    const double rounded = std::floor(rules.baseDamage * speed / 10 + 0.5 + 1e-9);
    return {{static_cast<std::int64_t>(std::clamp(rounded, 1.0, 0x1p53)), faction}};
}

Result<Waypoint> World::drawWaypoint(Random& random, const Mask* mask, Vec2 position, Vec2 center,
                                     double radius, double clearance, bool (*test)(void*, Vec2),
                                     void* context) const noexcept {
    if (!isOnMap(position) || !isOnMap(center)) return {.status = Status::BadPoint};
    if (!isAmount(radius) || !isAmount(clearance)) return {.status = Status::BadAmount};
    const Obstacles obstacles{*this, mask};
    const Vec2 lookout = afloat(*this, position);
    Waypoint fallback{lookout, true};
    double widestGap = -HUGE_VAL;
    const std::uint32_t attempts = settings().wander().attempts;
    for (std::uint32_t attempt = 0; attempt < attempts; ++attempt) {
        const Vec2 point = toMetres(nearestOnMap(drawInRing(random, center, 0, radius)));
        if (!obstacles.block(position, point, clearance) && test(context, point)) return {{point, false}};
        // An empty sea has no shore, and all its points tie at 0.
        if (const double gap = shore(point)->distance; gap > widestGap && !obstacles.hide(lookout, point)) {
            widestGap = gap;
            fallback.point = point;
        }
    }
    return {fallback};
}

Result<bool> World::waypointSpent(Vec2 position, Vec2 waypoint) const noexcept {
    return isSpent({*this, nullptr}, position, waypoint);
}

Result<bool> World::waypointSpent(const Mask& mask, Vec2 position, Vec2 waypoint) const noexcept {
    return isSpent({*this, &mask}, position, waypoint);
}

Result<Vec2> World::spawn(Random& random, Vec2 center, double minRadius, double maxRadius,
                          double clearance) const noexcept {
    return drawSpawn({*this, nullptr}, random, center, minRadius, maxRadius, clearance);
}

Result<Vec2> World::spawn(Random& random, const Mask& mask, Vec2 center, double minRadius, double maxRadius,
                          double clearance) const noexcept {
    return drawSpawn({*this, &mask}, random, center, minRadius, maxRadius, clearance);
}

}  // namespace landbake
