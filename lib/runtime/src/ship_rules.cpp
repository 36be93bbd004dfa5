// SPDX-License-Identifier: MIT
// Random points come from the four operations and the square root, which round alike on every platform.
// Sines and cosines do not.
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

}  // namespace

Result<Damage> World::damage(double speed) const noexcept {
    if (!isAmount(speed)) return {.status = Status::BadAmount};
    const ImpactSettings& rules = settings().impact();
    if (speed < rules.minSpeed) return {{0, settings().faction()}};
    // A half in decimal, such as 100 * 1.15 / 10, can fall just short of one in binary.
    const double rounded = std::floor(rules.baseDamage * speed / 10 + 0.5 + 1e-9);
    return {{static_cast<std::int64_t>(std::clamp(rounded, 1.0, 0x1p53)), settings().faction()}};
}

Result<Waypoint> World::drawWaypoint(Random& random, Vec2 position, Vec2 center, double radius,
                                     double clearance, bool (*test)(void*, Vec2),
                                     void* context) const noexcept {
    if (!isOnMap(position) || !isOnMap(center)) return {.status = Status::BadPoint};
    if (!isAmount(radius) || !isAmount(clearance)) return {.status = Status::BadAmount};
    Waypoint fallback{.fallback = true};
    double widestGap = -HUGE_VAL;
    for (std::uint32_t attempt = 0; attempt < settings().wander().attempts; ++attempt) {
        const Vec2 point = toMetres(nearestOnMap(drawInRing(random, center, 0, radius)));
        if (!*segmentBlocked(position, point, clearance) && test(context, point)) return {{point, false}};
        // An empty sea has no shore, and all its points tie at 0.
        if (const double gap = shore(point)->distance; gap > widestGap) {
            widestGap = gap;
            fallback.point = point;
        }
    }
    return {fallback};
}

Result<bool> World::waypointSpent(Vec2 position, Vec2 waypoint) const noexcept {
    const Result<bool> blocked = segmentBlocked(position, waypoint);
    if (*blocked) return blocked;
    const std::int64_t arrival = toReach(settings().wander().arrival);
    return {squaredDistance(toGrid(position), toGrid(waypoint)) <= arrival * arrival};
}

Result<Vec2> World::spawn(Random& random, Vec2 center, double minRadius, double maxRadius,
                          double clearance) const noexcept {
    if (!isOnMap(center)) return {.status = Status::BadPoint};
    if (!isAmount(minRadius) || !isAmount(maxRadius) || !isAmount(clearance))
        return {.status = Status::BadAmount};
    if (minRadius > maxRadius) return {.status = Status::BadRing};
    for (int draw = 0; draw < spawnDraws; ++draw) {
        // A point past the limit of the map counts as blocked.
        const Vec2 point = drawInRing(random, center, minRadius, maxRadius);
        if (!*segmentBlocked(point, point, clearance)) return {toMetres(toGrid(point))};
    }
    return {.status = Status::None};
}

}  // namespace landbake
