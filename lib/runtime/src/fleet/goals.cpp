// SPDX-License-Identifier: MIT
#include "fleet/goals.hpp"

#include "ships/patrol.hpp"

namespace landbake::detail {
namespace {

/// The golden angle. Points that are turned by it, one after another, spread evenly.
constexpr Vec2 goldenTurn{-0.737'368'878'078'319'7, 0.675'490'294'261'523'8};

Vec2 drawInCircle(Random& random) {
    for (;;) {
        const Vec2 point{2 * random.share() - 1, 2 * random.share() - 1};
        if (dot(point, point) <= 1) return point;
    }
}

/// The water between a ship that lay at a point and the nearest other ship, up to `range`.
double gapToOthers(const Ship& ship, const Scene& scene, Vec2 point, double range) {
    double gap = range;
    scene.forEachOther(ship, point, range + scene.longestScale, [&](const Ship& other) {
        gap = std::min(gap, length(other.motion.at - point) - other.build.reach() - ship.build.reach());
    });
    return gap;
}

/// Whether a place is too near another ship's berth, or a ship of the game's that lies still.
bool isTaken(Vec2 point, const Ship& ship, const Scene& scene) {
    bool isNear = false;
    scene.forEachOther(ship, point, 2 * berthNotice * scene.longestScale, [&](const Ship& other) {
        const double apart =
            ship.build.reach() + other.build.reach() + 0.5 * (ship.build.scale + other.build.scale);
        const bool liesStill = !other.isSteered() && std::abs(other.motion.speed) < 0.1 * other.build.speed;
        isNear = isNear || (other.hasBerth && length(other.goal - point) < apart) ||
                 (liesStill && length(other.motion.at - point) < apart);
    });
    return isNear;
}

/// On how many of four sides a ship that turned at a point would leave the water that it roams.
int sidesOutOfBounds(const Ship& ship, const Scene& scene, Vec2 point) {
    const Order& order = ship.order;
    int count = 0;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
        const Vec2 probe = withinMap(point + way * (1.2 * ship.build.scale));
        const bool isWithin = order.kind == Order::Patrol
                                  ? isInPatrol(*scene.tables, order.harbor, toGrid(probe))
                                  : length(probe - order.point) < order.distance;
        count += isWithin || scene.seaRound(ship).at(probe).distance < ship.build.scale ? 0 : 1;
    }
    return count;
}

/// 1 where a waypoint would end a ship's stay, and down to 0 where it falls two turning radii short of that.
double reliefAt(Vec2 point, const Ship& ship) {
    const double span = (ship.stay.spanTo(point) - ship.build.waypointRange()) / ship.build.turnRadius;
    return std::clamp(1 + (span - Stay::widest) / 2, 0.0, 1.0);
}

}  // namespace

std::optional<Vec2> berthFor(const Ship& ship, const Scene& scene, bool isNear) {
    constexpr int tries = 200;
    const Build& build = ship.build;
    const SeaRoom sea = scene.seaRound(ship);
    const Vec2 goal = ship.order.point;
    const bool isExact = ship.order.harbor.isEmpty() && build.canGoAstern;
    const double wanted = isExact ? build.leastClearance() : build.turningRoom() + 2 * ship.caution();
    // Where no place has both room and no other ship, a cramped one will do, or else one that is taken.
    std::optional<Vec2> cramped, taken;
    Vec2 way{1, 0};
    for (int k = 0; k < tries; ++k, way = rotated(way, goldenTurn)) {
        const Vec2 point = goal + way * (0.5 * build.scale * std::sqrt(k));
        const double room = sea.at(point).distance;
        const bool hasRoom = room >= wanted || (isExact && k == 0);
        if ((!hasRoom && (cramped || room < build.leastRoom())) || !sea.isClear(goal, point, 0)) continue;
        if (isNear && isTaken(point, ship, scene)) {
            taken = taken.value_or(point);
        } else if (hasRoom) {
            return point;
        } else {
            cramped = point;
        }
    }
    if (cramped) return cramped;
    return taken || !build.canGoAstern ? taken : goal;
}

std::optional<Vec2> waypointFor(const Ship& ship, const Scene& scene, Random& random) {
    constexpr int draws = 16, mostDraws = 200;
    const Vec2 aside = leftOf(ship.motion.heading) * ship.turnRadius;
    const std::array outInTurn = {sidesOutOfBounds(ship, scene, ship.motion.at - aside),
                                  sidesOutOfBounds(ship, scene, ship.motion.at + aside)};
    const Build& build = ship.build;
    const SeaRoom sea = scene.seaRound(ship);
    // A ship that has long kept to one place looks harder for water far off in which others can pass it.
    const double restlessness = std::clamp((scene.now - ship.stay.since) / (30 * build.beat) - 1, 0.0, 1.0);
    std::optional<Vec2> best;
    double bestScore = -HUGE_VAL;
    for (int k = 0, judged = 0; k < mostDraws && judged < draws * (1 + 3 * restlessness); ++k) {
        const Vec2 point = ship.order.kind == Order::Patrol
                               ? *drawPatrolPoint(*scene.tables, ship.order.harbor, random)
                               : ship.order.point + drawInCircle(random) * ship.order.distance;
        const double room = sea.at(point).distance;
        if (room < build.leastRoom()) continue;
        ++judged;
        const double score =
            6 * std::min(room / (build.turningRoom() + 0.3 * build.scale + ship.caution()), 1.0) +
            2 * std::min(length(point - ship.motion.at) / (8 * build.scale), 1.0) +
            8 * std::min(length(point - ship.haunt) / (4 * build.scale), 1.0) +
            (sea.isClear(ship.motion.at, point, build.radius) ? 2 : 0) -
            (room < build.passingRoom() + scene.widestRoom ? 30 * restlessness : 0) -
            3.5 * (sidesOutOfBounds(ship, scene, point) +
                   outInTurn[cross(ship.motion.heading, point - ship.motion.at) > 0 ? 1 : 0]) +
            30 * restlessness * reliefAt(point, ship) + random.share();
        if (score <= bestScore) continue;
        best = point;
        bestScore = score;
    }
    return best;
}

std::optional<Vec2> refugeFor(const Ship& ship, const Scene& scene, Random& random) {
    constexpr int draws = 48;
    const Build& build = ship.build;
    const SeaRoom sea = scene.seaRound(ship);
    std::optional<Vec2> best;
    double bestScore = -HUGE_VAL;
    for (int k = 0; k < draws; ++k) {
        const Vec2 way = drawInCircle(random) * (5 * build.scale);
        const Vec2 point = ship.motion.at + way;
        const double room = sea.at(point).distance;
        if (room < build.leastRoom() || length(way) < 1.5 * build.scale ||
            !sea.isClear(ship.motion.at, point, build.radius / 2))
            continue;
        double score = std::min(room, 2 * build.scale) + build.scale * random.share();
        for (const double share : {0.2, 0.5, 1.0})
            score += gapToOthers(ship, scene, ship.motion.at + way * share, build.scale);
        if (score <= bestScore) continue;
        best = point;
        bestScore = score;
    }
    return best;
}

Approach approachFrom(Vec2 from, const Ship& ship, const Scene& scene) {
    constexpr Vec2 sixteenthTurn{0.923'879'532'511'286'7, 0.382'683'432'365'089'8};
    const Build& build = ship.build;
    const SeaRoom sea = scene.seaRound(ship);
    const Vec2 heading = ship.order.heading;
    const double radius = 1.3 * std::max(ship.turnRadius, build.scale);
    const double runIn = 2.5 * build.scale;
    Approach best;
    double bestLength = HUGE_VAL;
    for (const double side : {1.0, -1.0}) {
        // It is laid backward, from the goal to where the circle heads straight away from the ship.
        Approach approach{{ship.goal, ship.goal - heading * runIn}, 2, runIn};
        const Vec2 centre = approach.points[1] + leftOf(heading) * (side * radius);
        bool isClear = sea.isClear(approach.points[1], ship.goal, build.radius);
        for (Vec2 way = heading; isClear && approach.count < approach.points.size(); ++approach.count) {
            const Vec2 last = approach.points[approach.count - 1];
            if (dot(way, last - from) > 0.96 * length(last - from)) break;
            way = rotated(way, {sixteenthTurn.x, -side * sixteenthTurn.z});
            const Vec2 next = approach.points[approach.count] = centre - leftOf(way) * (side * radius);
            approach.length += length(next - last);
            isClear = sea.isClear(next, last, build.leastClearance());
        }
        const double whole = approach.length + length(approach.points[approach.count - 1] - from);
        if (!isClear || whole >= bestLength) continue;
        best = approach;
        bestLength = whole;
    }
    std::reverse(best.points.begin(), best.points.begin() + static_cast<std::ptrdiff_t>(best.count));
    return best;
}

}  // namespace landbake::detail
