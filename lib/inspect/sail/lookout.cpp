#include "inspect/sail/lookout.hpp"

#include <numeric>
#include <utility>

#include "base/near_pairs.hpp"
#include "inspect/sail/hull.hpp"

namespace baker {
namespace {

/// Notes that a touch holds now, and gives whether it had been over for long enough to be a new one.
bool beginsAnew(double& lastTime, double time) {
    constexpr double secondsClear = 10;
    return time - std::exchange(lastTime, time) > secondsClear;
}

/// A hull is all that lies within its radius of this.
struct Keel {
    Vec2 aft, fore;
};

Keel keelOf(const landbake::ShipSpec& spec, const landbake::ShipPose& pose) {
    const Vec2 half = pose.heading * (hullReachOf(spec) - hullRadiusOf(spec));
    return {pose.position - half, pose.position + half};
}

double gapBetween(const Keel& a, const Keel& b) {
    const auto straddles = [](const Keel& one, const Keel& line) {
        const Vec2 way = line.fore - line.aft;
        return cross(way, one.aft - line.aft) * cross(way, one.fore - line.aft) < 0;
    };
    if (straddles(a, b) && straddles(b, a)) return 0;
    return std::min({distanceToSegment(a.aft, b.aft, b.fore), distanceToSegment(a.fore, b.aft, b.fore),
                     distanceToSegment(b.aft, a.aft, a.fore), distanceToSegment(b.fore, a.aft, a.fore)});
}

/// A one-way barrier blocks from one end only, and is nothing to run aground on.
bool meetsLandOrBarrier(const landbake::World& world, Vec2 a, Vec2 b, double radius) {
    const landbake::Mask newGame;
    // Past the limit of a map there is no land, and no answer.
    if (!isOnMap(a) || !isOnMap(b)) return false;
    return *world.segmentBlocked(newGame, a, b, radius) && *world.segmentBlocked(newGame, b, a, radius);
}

bool discHolds(const Disc& disc, Vec2 point) { return length(point - disc.centre) <= disc.radius + 1e-6; }

Disc discAcross(Vec2 a, Vec2 b) { return {lerp(a, b, 0.5), length(b - a) / 2}; }

Disc discThrough(Vec2 a, Vec2 b, Vec2 c) {
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    if (cross(u, v) == 0) return discAcross(length(c - a) > length(c - b) ? a : b, c);
    const Vec2 way = leftOf(u * dot(v, v) - v * dot(u, u)) * (0.5 / cross(u, v));
    return {a + way, length(way)};
}

/// The smallest that holds all the points, and has `rim` on its outline.
Disc smallestDiscWith(Vec2 rim, std::span<const Vec2> points) {
    Disc disc{rim, 0};
    for (std::size_t j = 0; j < points.size(); ++j) {
        if (discHolds(disc, points[j])) continue;
        disc = discAcross(rim, points[j]);
        for (const Vec2 point : points.first(j)) {
            if (!discHolds(disc, point)) disc = discThrough(rim, points[j], point);
        }
    }
    return disc;
}

/// Welzl's method. It is quick for points in no order, and then soon gives up on those that are far apart.
bool fitInCircle(std::span<const Vec2> points, double radius) {
    Disc disc{points[0], 0};
    for (std::size_t i = 1; i < points.size() && disc.radius <= radius; ++i) {
        if (!discHolds(disc, points[i])) disc = smallestDiscWith(points[i], points.first(i));
    }
    return disc.radius <= radius;
}

}  // namespace

Lookout::Lookout(const landbake::World& world, const std::vector<landbake::ShipSpec>& ships) : world_(world) {
    // A ship gets at least the time to sail this many turning radii.
    constexpr double leastRun = 20;
    for (const landbake::ShipSpec& spec : ships) {
        const double wakeStep = std::ceil(leastRun * spec.turnRadius / spec.speed / stuckSeconds);
        ships_.push_back({.spec = spec,
                          .wake = std::vector<Vec2>(stuckSeconds + 1),
                          .wakeStep = static_cast<std::size_t>(wakeStep)});
    }
}

void Lookout::watchHulls(double time, std::span<const landbake::ShipPose> poses) {
    std::vector<Disc> reaches(poses.size());
    for (std::size_t i = 0; i < poses.size(); ++i) {
        Watched& ship = ships_[i];
        const Vec2 at = poses[i].position;
        const double radius = hullRadiusOf(ship.spec);
        const Keel keel = keelOf(ship.spec, poses[i]);
        // All the way since the last step, so that no fast ship jumps a thin wall.
        const bool isAground =
            meetsLandOrBarrier(world_, ship.lastAt.value_or(at), at, radius) ||
            (keel.aft != keel.fore && meetsLandOrBarrier(world_, keel.aft, keel.fore, radius));
        if (isAground && beginsAnew(ship.lastAground, time)) mishaps_.groundings.push_back({time, at, i});
        ship.lastAt = at;
        reaches[i] = {at, hullReachOf(ship.spec)};
    }
    forEachOverlap(reaches, [&](std::size_t i, std::size_t j) {
        const landbake::ShipSpec& one = ships_[i].spec;
        const landbake::ShipSpec& other = ships_[j].spec;
        if (gapBetween(keelOf(one, poses[i]), keelOf(other, poses[j])) <
                hullRadiusOf(one) + hullRadiusOf(other) &&
            beginsAnew(lastTouches_.try_emplace({i, j}, -HUGE_VAL).first->second, time))
            mishaps_.collisions.push_back({time, lerp(poses[i].position, poses[j].position, 0.5), i, j});
    });
}

void Lookout::watchHeadway(std::size_t second, std::span<const landbake::ShipPose> poses) {
    // It shares no factor with the ring's size, so it fills the ring, and shuffles it as it does.
    constexpr std::size_t stride = 115;
    static_assert(std::gcd(stride, stuckSeconds + 1) == 1);
    for (std::size_t i = 0; i < poses.size(); ++i) {
        Watched& ship = ships_[i];
        if (ship.wasStuck || second % ship.wakeStep != 0) continue;
        const std::size_t step = second / ship.wakeStep;
        ship.wake[step % ship.wake.size() * stride % ship.wake.size()] = poses[i].position;
        ship.wasStuck = step >= stuckSeconds && fitInCircle(ship.wake, stuckTurnRadii * ship.spec.turnRadius);
        if (ship.wasStuck)
            mishaps_.stuck.push_back(
                {static_cast<double>((step - stuckSeconds) * ship.wakeStep), poses[i].position, i});
    }
}

}  // namespace baker
