// SPDX-License-Identifier: MIT
#include "fleet/handling.hpp"

namespace landbake::detail {
namespace {

/// What crosses the heading is the current's, but for a ship's slip in a turn and for a second or so after.
/// What lies along it is so only once the ship has settled at a speed.
void learnDrift(Ship& ship, const ShipPose& pose, double seconds) {
    constexpr double secondsToLearn = 2;
    const Build& build = ship.build;
    Lessons& lessons = ship.lessons;
    const double swing =
        std::abs(cross(ship.motion.heading, pose.heading) * ship.motion.speed) / (seconds * build.speed);
    lessons.swing = std::max(swing, lessons.swing * (1 - seconds));
    lessons.speed = speedAfter(build, lessons.speed, ship.controls.speed, seconds);

    const double gain = std::min(seconds / secondsToLearn, 1.0) / (1 + 600 * lessons.swing * lessons.swing);
    // A ship that is far off its speed is held by something.
    const bool isSettled = std::abs(lessons.speed - ship.controls.speed) < 0.02 * build.speed &&
                           std::abs(dot(pose.velocity, pose.heading) - lessons.speed) < 0.35 * build.speed;
    const Vec2 surprise = pose.velocity - ship.drift - pose.heading * lessons.speed;
    const Vec2 across = leftOf(pose.heading) * cross(pose.heading, surprise);
    ship.drift = ship.drift + (across + (surprise - across) * (isSettled ? 0.3 : 0)) * gain;
    // More than this is a blow, and no current.
    const double strength = length(ship.drift) / (0.5 * build.speed);
    if (strength > 1) ship.drift = ship.drift * (1 / strength);
}

/// A least-squares fit of the angles turned to the rudder, which forgets over a whole turn or so.
void learnTurnRadius(Ship& ship, const ShipPose& pose, double seconds) {
    Lessons& lessons = ship.lessons;
    const double rudder = ship.controls.bend * ship.turnRadius;
    const double meant = rudder * ship.motion.speed * seconds / ship.build.turnRadius;
    const double kept = 1 - std::min(std::abs(meant * rudder) / 6, 1.0);
    const double weight = std::copysign(rudder, meant);
    lessons.turned = lessons.turned * kept + weight * cross(ship.motion.heading, pose.heading);
    lessons.asked = lessons.asked * kept + weight * meant;
    ship.turnRadius =
        ship.build.turnRadius / std::clamp((lessons.turned + 1) / (lessons.asked + 1), 0.5, 1.5);
}

/// Doubt comes quickly, and fades slowly.
void learnDoubt(Ship& ship, double seconds) {
    const Build& build = ship.build;
    Lessons& lessons = ship.lessons;
    lessons.reckoned = moved(build, lessons.reckoned, ship.controls, ship.drift, seconds);
    lessons.age += seconds;
    if (lessons.age < build.beat / 2) return;
    const double stray =
        std::min(length(ship.motion.at - lessons.reckoned.at) / (lessons.age * build.speed), 0.5);
    ship.doubt =
        std::max(ship.doubt * (1 - lessons.age / (600 * build.beat)), ship.doubt + (stray - ship.doubt) / 4);
    lessons.reckoned = ship.motion;
    lessons.age = 0;
}

}  // namespace

void observe(Ship& ship, const ShipPose& pose, double seconds) {
    const Build& build = ship.build;
    const bool hasJumped = length(pose.position - ship.motion.at) > 2 * build.speed * seconds + build.scale;
    // A frame that is shorter than this shows only rounding.
    constexpr double shortestFrame = 1e-6;
    const bool teaches =
        ship.isSteered() && !hasJumped && seconds > shortestFrame && seconds < 2 * build.beat;
    if (teaches) {
        learnDrift(ship, pose, seconds);
        learnTurnRadius(ship, pose, seconds);
    }
    if (!ship.isSteered()) ship.drift = leftOf(pose.heading) * cross(pose.heading, pose.velocity);
    ship.motion = {pose.position, pose.heading, dot(pose.velocity - ship.drift, pose.heading)};
    if (teaches) return learnDoubt(ship, seconds);
    ship.lessons = {ship.lessons.turned, ship.lessons.asked, 0, ship.motion.speed, ship.motion};
    if (!hasJumped) return;
    ship.leaveLane();
    ship.isBound = false;
    ship.decidesAt = 0;
}

}  // namespace landbake::detail
