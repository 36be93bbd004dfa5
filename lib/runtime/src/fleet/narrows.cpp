// SPDX-License-Identifier: MIT
#include "fleet/narrows.hpp"

#include <tuple>

namespace landbake::detail {
namespace {

/// In marks, which are half a ship's scale apart: the least pool in which it can wait between two narrows.
constexpr std::uint32_t leastPool = 8;
/// How far before narrows a ship waits, in the scale of the larger of it and the one that comes out.
constexpr double waitingRoom = 2.5;

/// How far ahead a ship takes a ticket. It is at most half of what its lane holds.
double noticeOf(const Ship& ship, const Scene& scene) {
    return std::min(4 * (ship.build.scale + scene.longestScale), ship.build.scale * Lane::mostMarks / 4);
}

bool isTooNarrow(const Lane::Mark& mark, double needed) {
    return static_cast<double>(mark.halfWidth) < needed;
}

Narrows narrowsAhead(const Ship& ship, const Scene& scene) {
    const Lane& lane = ship.lane;
    Narrows narrows;
    for (std::uint32_t mark = ship.place.mark; mark < lane.end(); ++mark) {
        if (narrows.end == 0 ? lane[mark].along > ship.place.along + noticeOf(ship, scene)
                             : mark >= narrows.end + leastPool)
            break;
        if (!isTooNarrow(lane[mark], ship.build.passingRoom() + scene.widestRoom)) continue;
        if (narrows.end == 0) narrows.first = mark;
        narrows.end = mark + 1;
    }
    return narrows;
}

/// Calls `visit(point, way)` along the narrows that a ship has a ticket for. One that the game steers claims
/// the water ahead of it, while it has way on.
template <class Visit>
void forEachClaimOf(const Ship& ship, const Visit& visit) {
    for (std::uint32_t mark = ship.narrows.first; mark < ship.narrows.end; ++mark)
        visit(ship.lane[mark].at, ship.lane[mark].way);
    if (ship.isSteered() || ship.motion.speed < 0.1 * ship.build.speed) return;
    for (std::uint32_t k = 0; k < Lane::mostMarks / 2; ++k)
        visit(ship.motion.at + ship.motion.heading * (k * ship.build.scale / 2), ship.motion.heading);
}

/// The marks of a ship's narrows at which another's lie too, with too little room for the two.
struct Overlap {
    std::uint32_t first = 0, last = 0;
    bool isHeadOn = false;
};

std::optional<Overlap> overlapOf(const Ship& ship, const Ship& other) {
    const double needed = ship.build.passingRoom() + other.build.passingRoom();
    const double range = needed + other.build.scale / 4;
    std::optional<Overlap> overlap;
    for (std::uint32_t own = ship.narrows.first; own < ship.narrows.end; ++own) {
        const Lane::Mark& mark = ship.lane[own];
        if (!isTooNarrow(mark, needed)) continue;
        forEachClaimOf(other, [&](Vec2 at, Vec2 way) {
            if (dot(at - mark.at, at - mark.at) > range * range) return;
            if (!overlap) overlap = {own};
            overlap->last = own;
            overlap->isHeadOn = overlap->isHeadOn || dot(mark.way, way) < -0.5;
        });
    }
    return overlap;
}

/// Whether a ship is in the water that it shares with another, or too near to stop short of it.
bool hasEntered(const Ship& ship, const Overlap& overlap) {
    const double ahead = ship.lane[overlap.first].along - ship.place.along;
    return ahead < ship.build.stoppingDistance(ship.motion.speed) + ship.build.scale / 2;
}

/// Of two ships that meet head-on, the one with the lower rank goes first.
auto rankOf(const Ship& ship, const Overlap& overlap) {
    const bool isIn = hasEntered(ship, overlap);
    const bool canGoBack = ship.pool && ship.build.canGoAstern;
    return std::tuple(!isIn, isIn && canGoBack, ship.narrows.turn, ship.narrows.ticket);
}

/// A ship also goes ahead of its turn if it will be through before the other gets there.
bool goesFirst(const Ship& ship, const Overlap& own, const Ship& other, const Overlap& theirs) {
    const double through = (ship.lane[own.last].along - ship.place.along) / ship.build.speed +
                           (ship.build.speed - ship.motion.speed) / (2 * ship.build.acceleration);
    const double arrival =
        (other.lane[theirs.first].along - other.place.along - waitingRoom * other.build.scale) /
        other.build.speed;
    return rankOf(ship, own) < rankOf(other, theirs) || through < arrival;
}

/// How far to starboard of its lane a ship has room to wait, out of the way of those that come out.
double layByAt(double along, const Ship& ship, const Scene& scene) {
    const Vec2 point = ship.lane.pointAt(std::max(along, ship.place.along), ship.place.mark);
    const Vec2 onward =
        ship.lane.pointAt(std::max(along, ship.place.along) + ship.build.scale, ship.place.mark) - point;
    const Vec2 starboard = leftOf(onward) * (scene.starboard / (length(onward) + 1e-9));
    for (const double share : {1.0, 0.6, 0.3}) {
        const double aside = share * (ship.build.passingRoom() + scene.widestRoom);
        if (scene.seaRound(ship).at(point + starboard * aside).distance > ship.build.easyClearance())
            return scene.starboard * aside;
    }
    return 0;
}

}  // namespace

std::optional<Yield> queueForNarrows(Ship& ship, const Scene& scene, std::uint64_t& tickets) {
    const Narrows before = ship.narrows;
    ship.narrows = narrowsAhead(ship, scene);
    const bool isShortOfThem =
        ship.narrows.end == 0 ||
        ship.lane[ship.narrows.first].along - ship.place.along > waitingRoom * scene.longestScale;
    if (isShortOfThem) ship.pool = ship.motion.at;
    if (ship.narrows.end == 0) return std::nullopt;
    ship.narrows.ticket = before.ticket != 0 ? before.ticket : ++tickets;
    ship.narrows.turn = before.ticket != 0 ? before.turn : ship.narrows.ticket;

    std::optional<Yield> yield;
    double queue = 0;
    const double reach = ship.lane[ship.narrows.end - 1].along - ship.place.along +
                         2 * noticeOf(ship, scene) + 8 * scene.longestScale;
    scene.forEachOther(ship, ship.motion.at, reach, [&](const Ship& other) {
        const std::optional<Overlap> own = overlapOf(ship, other);
        if (own && !own->isHeadOn && other.isWaiting && other.narrows.ticket < ship.narrows.ticket) {
            queue += 2 * other.build.reach() + other.build.scale / 2;
            ship.narrows.turn = std::min(ship.narrows.turn, other.narrows.turn);
        }
        if (!own || !own->isHeadOn) return;
        const std::optional<Overlap> theirs = overlapOf(other, ship);
        if (other.isSteered() && (!theirs || goesFirst(ship, *own, other, *theirs))) return;
        const double entry = ship.lane[own->first].along;
        const double along = entry - waitingRoom * std::max(ship.build.scale, other.build.scale);
        const double since =
            std::max(other.isSteered() ? other.headway.since : scene.now, yield ? yield->since : 0);
        if (!yield || along < yield->along)
            yield = {.along = along,
                     .isInWay = entry < ship.place.along && (!theirs || hasEntered(other, *theirs))};
        yield->since = since;
    });
    if (!yield) return std::nullopt;
    yield->along -= queue;
    yield->aside = layByAt(yield->along, ship, scene);
    return yield;
}

}  // namespace landbake::detail
