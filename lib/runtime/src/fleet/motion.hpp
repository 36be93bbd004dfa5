// SPDX-License-Identifier: MIT
// How a ship moves, in metres and seconds. Only arithmetic and square roots are used, which round alike on
// every platform.
#pragma once

#include <landbake/detail/grid.hpp>
#include <landbake/fleet.hpp>

namespace landbake::detail {

/// The share of its full speed that a ship makes astern.
inline constexpr double asternShare = 0.4;

/// A ship's specification, with the lengths that follow from it. They grow with the ship, so that the fleet
/// has no scale of its own.
struct Build {
    double radius = 0;  ///< The hull is all that lies within this of its spine.
    double spine = 0;   ///< From the middle to either end.
    double speed = 0, acceleration = 0, braking = 0, turnRadius = 0;
    bool canGoAstern = false;
    /// The length over which it manoeuvres: its turning radius, unless it is large for that, or slow to start
    /// or stop.
    double scale = 0;
    double beat = 0;    ///< The seconds from one point of a track to the next.
    double margin = 0;  ///< It makes no plan that leaves less water than this round its hull.

    static Build of(const ShipSpec& spec) {
        const bool isRound = spec.radius > 0;
        Build build{isRound ? spec.radius : std::min(spec.beam, spec.length) / 2,
                    isRound ? 0 : std::max(spec.length - spec.beam, 0.0) / 2,
                    spec.speed,
                    spec.acceleration,
                    spec.braking,
                    spec.turnRadius,
                    spec.canGoAstern};
        build.scale = std::max({spec.turnRadius, 2 * build.reach(), build.stoppingDistance(spec.speed) / 4,
                                spec.speed * spec.speed / (16 * spec.acceleration)});
        build.beat = build.scale / (3 * spec.speed);
        build.margin = 0.1 * build.radius + 0.03 * build.scale;
        return build;
    }

    double reach() const { return radius + spine; }
    double stoppingDistance(double from) const { return from * from / (2 * braking); }
    /// The clearance of a route that it can just sail. The ends of a long hull swing out in a turn.
    double leastClearance() const { return radius + spine * spine / (2 * scale) + 2 * margin; }
    /// The clearance that it keeps where there is room.
    double easyClearance() const { return leastClearance() + 0.4 * scale; }
    /// How far from land its middle must be for it to turn round there, or for a ship that can go astern, to
    /// do so in a few moves.
    double turningRoom() const { return reach() + (canGoAstern ? 0.7 : 2.1) * scale; }
    /// The least room in which it may end a way, and still leave again.
    double leastRoom() const { return canGoAstern ? leastClearance() : turningRoom(); }
    /// How near it comes to a waypoint before it turns for the next.
    double waypointRange() const { return 0.6 * scale + 1.4 * stoppingDistance(speed); }
    /// Half the width of the water that it takes up as it passes another ship.
    double passingRoom() const { return radius + 0.2 * scale; }
};

struct Motion {
    Vec2 at, heading;
    double speed = 0;  ///< Ahead, through the water.
};

struct Controls {
    double bend = 0;   ///< Radians for each metre ahead, toward `leftOf` the heading.
    double speed = 0;  ///< The one to work up or down to.
};

/// A direction, turned by the angle that a unit vector makes with the x axis.
inline Vec2 rotated(Vec2 way, Vec2 by) { return way * by.x + leftOf(way) * by.z; }

/// The unit vector at an angle of up to a radian or so, to a few parts in a thousand of that.
inline Vec2 rotorOf(double angle) {
    const double half = angle / 2 * (1 + angle * angle / 12);
    return Vec2{1 - half * half, 2 * half} * (1 / (1 + half * half));
}

/// A ship brakes to a stop before it gathers way in the other direction.
inline double speedAfter(const Build& build, double speed, double wanted, double seconds) {
    if (speed * (wanted - speed) < 0) {
        const double slowest = speed * wanted > 0 ? wanted : 0;
        const double braking = std::abs(slowest - speed) / build.braking;
        if (braking >= seconds) return speed - std::copysign(build.braking * seconds, speed);
        speed = slowest;
        seconds -= braking;
    }
    return std::clamp(wanted, speed - build.acceleration * seconds, speed + build.acceleration * seconds);
}

/// `drift` is the water's own velocity. The ship turns by under a radian in this time.
inline Motion moved(const Build& build, const Motion& motion, Controls controls, Vec2 drift, double seconds) {
    const double speed = speedAfter(build, motion.speed, controls.speed, seconds);
    const double run = (motion.speed + speed) / 2 * seconds;
    const Vec2 halfTurn = rotorOf(run * controls.bend / 2);
    const Vec2 chord = rotated(motion.heading, halfTurn);
    return {motion.at + chord * (run * (1 - halfTurn.z * halfTurn.z / 6)) + drift * seconds,
            rotated(chord, halfTurn), speed};
}

}  // namespace landbake::detail
