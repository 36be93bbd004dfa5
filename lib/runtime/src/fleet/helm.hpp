// SPDX-License-Identifier: MIT
// The rudder and speed of the moment. A forecast runs this same rule ahead of time, so each function takes
// the ship's standing apart from the ship.
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// The bend of the arc that leaves on a heading and goes through a point, which is given from the ship: pure
/// pursuit. For a point astern it is as tight as can be.
inline double bendToward(Vec2 heading, Vec2 way, double turnRadius) {
    const double aside = cross(heading, way);
    if (dot(heading, way) <= 0) return (aside < 0 ? -1 : 1) / turnRadius;
    return std::clamp(2 * aside / dot(way, way), -1 / turnRadius, 1 / turnRadius);
}

/// The water beside a ship's hull on the next stretch of its lane.
inline double spareRoomOf(const Ship& ship, Lane::Place place) {
    const auto roomAt = [&](std::uint32_t ahead) {
        return ship.lane[std::min(place.mark + ahead, ship.lane.end() - 1)].room;
    };
    return static_cast<double>(std::min(roomAt(1), roomAt(2))) - ship.build.radius;
}

/// The point of its lane that a ship makes for. It looks less far ahead in narrow water, to cut no corner.
inline Vec2 aimOf(const Ship& ship, Lane::Place place) {
    const double scale = ship.build.scale;
    const double ahead = std::clamp(3 * spareRoomOf(ship, place), 0.5 * scale, 1.3 * scale) +
                         (ship.isWaiting ? 0 : std::abs(place.aside));
    return ship.lane.pointAt(place.along + ahead, place.mark) +
           leftOf(ship.lane[place.mark].way) * ship.layBy;
}

/// Whether a ship is to stop at the end of its lane, and has come so far along that only the straight way
/// there counts.
inline bool isClosingIn(const Ship& ship, const Standing& now) {
    return now.stopsAt == ship.lane.length() && !ship.lane.endsExactly() &&
           now.stopsAt - now.place.along < ship.build.scale;
}

inline double distanceToStop(const Ship& ship, const Standing& now) {
    return isClosingIn(ship, now) ? length(ship.lane.last().at - now.motion.at)
                                  : now.stopsAt - now.place.along;
}

/// Whether the end of its lane lies well within a ship's turning circle, so that it must stand on before it
/// turns.
inline bool mustStandOn(const Ship& ship, const Standing& now) {
    if (!isClosingIn(ship, now)) return false;
    const Vec2 way = ship.lane.last().at - now.motion.at;
    const double radius = ship.tightestTurn();
    return 2 * radius * std::abs(cross(now.motion.heading, way)) - dot(way, way) > radius * ship.tolerance();
}

/// `lead` is 1 to go bow first, and -1 stern first, for which the answer is as if the stern were the bow.
inline Controls keepToLane(const Ship& ship, const Standing& now, double lead) {
    const Build& build = ship.build;
    const double speed = std::max(now.motion.speed * lead, 0.0);
    Vec2 way = aimOf(ship, now.place) - now.motion.at;
    // It heads up into a current.
    way = way - ship.drift * (length(way) / std::max(speed, build.speed / 2));
    const double bend =
        mustStandOn(ship, now) ? 0 : bendToward(now.motion.heading * lead, way, ship.tightestTurn());

    // It slows to its stop with some braking to spare, and half a beat late.
    const double left =
        distanceToStop(ship, now) - ship.tolerance() / 2 - (speed - ship.stopSpeed) * build.beat / 2;
    const double closing = left > 0 ? std::sqrt(1.4 * build.braking * left) : left / (3 * build.beat);
    const double careful = build.speed * std::max(6.5 * spareRoomOf(ship, now.place) / build.scale, 0.4);
    return {bend, std::clamp(ship.stopSpeed + closing, 0.0, careful)};
}

inline Controls controlsOf(const Ship& ship, const Standing& now) {
    const Dodge& dodge = now.dodge;
    const double speed = (dodge.seconds > 0 ? dodge.pace : 1) * ship.build.speed;
    // Going astern, the same rudder turns a ship the other way.
    const double gear = now.motion.speed < 0 ? -1 : 1;
    if (dodge.seconds > 0 && dodge.heading != Vec2{})
        return {gear * bendToward(now.motion.heading, dodge.heading * (0.8 * ship.build.scale),
                                  ship.tightestTurn()),
                speed};
    if (ship.lane.isEmpty()) return {};
    const double lead = speed < 0 ? -1 : 1;
    const Controls along = keepToLane(ship, now, lead);
    return {gear * along.bend, lead * std::min(along.speed, lead * speed)};
}

inline Controls helmOf(const Ship& ship, const Standing& now) {
    const Build& build = ship.build;
    const Controls wanted = controlsOf(ship, now);
    // It slows for a turn, and the more near land or if it slips.
    const double rudder = wanted.bend * ship.tightestTurn();
    const bool isTight = !ship.lane.isEmpty() && spareRoomOf(ship, now.place) < 0.8 * build.scale;
    const double easing = std::min((isTight ? 0.3 : 0.15) + ship.doubt, 0.4);
    const double speed = std::min(wanted.speed, build.speed * (1 - easing * rudder * rudder));
    // Slow speeds are over the ground, so that it can lie still in a current.
    const double slowness = 1 - std::min(std::abs(speed) / (0.5 * build.speed), 1.0);
    return {wanted.bend, std::clamp(speed - slowness * dot(ship.drift, now.motion.heading),
                                    build.canGoAstern ? -asternShare * build.speed : 0, build.speed)};
}

/// Brings a standing up to its motion, which is this much later.
inline void catchUp(Standing& now, const Ship& ship, double seconds) {
    now.dodge.seconds -= seconds;
    if (ship.lane.isEmpty()) return;
    now.place = ship.lane.placeOf(now.motion.at, now.place.mark);
    if (ship.stopSpeed > 0)
        now.stopsAt = std::min(now.stopsAt + ship.stopSpeed * seconds, ship.lane.length());
}

}  // namespace landbake::detail
