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
    const double ahead =
        std::clamp(3 * spareRoomOf(ship, place), 0.5 * scale, 1.3 * scale) + std::abs(place.aside);
    return ship.lane.pointAt(place.along + ahead, place.mark);
}

/// How far a ship has to go to the place where it stops.
inline double distanceToStop(const Ship& ship, Vec2 at, Lane::Place place) {
    const double ahead = ship.stopsAt - place.along;
    if (ship.isWaiting || ahead > 2 * ship.build.scale) return ahead;
    return std::max(ahead, length(ship.lane.last().at - at));
}

/// Whether the end of its lane lies well within a ship's turning circle, so that it must stand on before it
/// turns.
inline bool mustStandOn(const Ship& ship, const Motion& motion, Lane::Place place) {
    if (ship.isWaiting || ship.stopsAt - place.along > ship.build.scale) return false;
    const Vec2 way = ship.lane.last().at - motion.at;
    const double radius = ship.tightestTurn();
    return 2 * radius * std::abs(cross(motion.heading, way)) - dot(way, way) > radius * ship.tolerance();
}

inline Controls keepToLane(const Ship& ship, const Motion& motion, Lane::Place place) {
    const Build& build = ship.build;
    const double left = distanceToStop(ship, motion.at, place) - ship.tolerance() / 2;
    Vec2 way = aimOf(ship, place) - motion.at;
    // It heads up into a current.
    way = way - ship.drift * (length(way) / std::max(motion.speed, build.speed / 2));
    const double bend =
        mustStandOn(ship, motion, place) ? 0 : bendToward(motion.heading, way, ship.tightestTurn());
    // It slows to stop with some braking to spare, and a beat late.
    const double stopping =
        std::sqrt(1.4 * build.braking * std::max(left - std::max(motion.speed, 0.0) * build.beat / 2, 0.0));
    const double careful = build.speed * std::max(4 * spareRoomOf(ship, place) / build.scale, 0.4);
    return {bend, std::min(std::min(ship.fastest, careful), stopping)};
}

inline Controls controlsOf(const Ship& ship, const Motion& motion, const Dodge& dodge, Lane::Place place) {
    const Build& build = ship.build;
    // Going astern, the same rudder turns a ship the other way.
    const double gear = motion.speed < 0 ? -1 : 1;
    if (dodge.seconds > 0 && dodge.heading != Vec2{})
        return {gear * bendToward(motion.heading, dodge.heading * (0.8 * build.scale), ship.tightestTurn()),
                dodge.pace * build.speed};
    if (ship.lane.isEmpty()) return {};
    if (dodge.seconds > 0 && dodge.pace < 0) {
        const Controls sternFirst = keepToLane(ship, {motion.at, motion.heading * -1, -motion.speed}, place);
        return {gear * sternFirst.bend, std::max(-sternFirst.speed, dodge.pace * build.speed)};
    }
    const Controls ahead = keepToLane(ship, motion, place);
    return {gear * ahead.bend,
            std::min(ahead.speed, dodge.seconds > 0 ? dodge.pace * build.speed : HUGE_VAL)};
}

inline Controls helmOf(const Ship& ship, const Motion& motion, const Dodge& dodge, Lane::Place place) {
    const Build& build = ship.build;
    Controls controls = controlsOf(ship, motion, dodge, place);
    // It slows for a turn, and the more if it slips.
    const double rudder = controls.bend * ship.tightestTurn();
    controls.speed =
        std::min(controls.speed, build.speed * (1 - std::min(0.2 + ship.doubt, 0.4) * rudder * rudder));
    // Slow speeds are over the ground, so that it can lie still in a current.
    const double slowness = 1 - std::min(std::abs(controls.speed) / (0.5 * build.speed), 1.0);
    controls.speed = std::clamp(controls.speed - slowness * dot(ship.drift, motion.heading),
                                build.canGoAstern ? -asternShare * build.speed : 0, build.speed);
    return controls;
}

}  // namespace landbake::detail
