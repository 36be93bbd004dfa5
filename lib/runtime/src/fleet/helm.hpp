// SPDX-License-Identifier: MIT
// The rudder and speed of the moment. A ship's plans are tried by running this same rule ahead of time.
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

/// The point of its lane that a ship makes for. It looks less far ahead in narrow water, to cut no corner.
inline Vec2 aimOf(const Ship& ship, Lane::Place place) {
    const Build& build = ship.build;
    const double spare =
        static_cast<double>(ship.lane[place.mark + (place.mark + 1 < ship.lane.end() ? 1 : 0)].room) -
        build.radius;
    const double ahead = std::clamp(3 * spare, 0.5 * build.scale, 1.3 * build.scale) + std::abs(place.aside);
    return ship.lane.pointAt(place.along + ahead, place.mark);
}

/// How far a ship has to go to the place where it stops.
inline double distanceToStop(const Ship& ship, Vec2 at, Lane::Place place) {
    const double ahead = ship.stopsAt - place.along;
    if (ship.isWaiting || ahead > 2 * ship.build.scale) return ahead;
    return std::max(ahead, length(ship.lane.last().at - at));
}

inline Controls keepToLane(const Ship& ship, const Motion& motion, Lane::Place place) {
    const Build& build = ship.build;
    const double left = distanceToStop(ship, motion.at, place) - ship.tolerance() / 2;
    Vec2 way = aimOf(ship, place) - motion.at;
    // It heads up into a current.
    way = way - ship.drift * (length(way) / std::max(motion.speed, build.speed / 2));
    double bend = bendToward(motion.heading, way, ship.turnRadius);
    // A goal within its turning circle can only be reached by standing on first.
    const double within = 2 * ship.turnRadius * std::abs(cross(motion.heading, way)) - dot(way, way);
    if (left < 3 * ship.turnRadius && !ship.isWaiting && ship.stopsAt - place.along < build.scale &&
        within > ship.turnRadius * ship.tolerance())
        bend = 0;
    // It slows to stop with some braking to spare, and a beat late.
    const double stopping =
        std::sqrt(1.4 * build.braking * std::max(left - std::max(motion.speed, 0.0) * build.beat / 2, 0.0));
    return {bend, std::min(ship.fastest, stopping)};
}

inline Controls helmOf(const Ship& ship, const Motion& motion, const Dodge& dodge, Lane::Place place) {
    const Build& build = ship.build;
    Controls controls = ship.lane.isEmpty() ? Controls{} : keepToLane(ship, motion, place);
    if (dodge.seconds > 0 && dodge.heading != Vec2{}) {
        const double bend = bendToward(motion.heading, dodge.heading * (0.8 * build.scale), ship.turnRadius);
        controls = {motion.speed < 0 ? -bend : bend, dodge.pace * build.speed};
    } else {
        if (motion.speed < 0) controls.bend = -controls.bend;
        if (dodge.seconds > 0) controls.speed = std::min(controls.speed, dodge.pace * build.speed);
    }
    // It slows for a turn.
    const double rudder = controls.bend * ship.turnRadius;
    controls.speed = std::min(controls.speed, build.speed * (1 - 0.3 * rudder * rudder));
    // Slow speeds are over the ground, so that it can lie still in a current.
    const double slowness = 1 - std::min(std::abs(controls.speed) / (0.5 * build.speed), 1.0);
    controls.speed = std::clamp(controls.speed - slowness * dot(ship.drift, motion.heading),
                                build.canGoAstern ? -asternShare * build.speed : 0, build.speed);
    return controls;
}

}  // namespace landbake::detail
