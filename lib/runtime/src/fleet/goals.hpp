// SPDX-License-Identifier: MIT
// Where a ship makes for next. Metres.
#pragma once

#include "fleet/ship.hpp"

namespace landbake::detail {

/// A ship takes a berth when it is this many times its scale from its goal.
inline constexpr double berthNotice = 12;

/// The place nearest to its order's goal where a ship has room to lie, and to leave again. With `isNear`,
/// that is not another's berth either. Nothing for a ship that could not get out of any.
std::optional<Vec2> berthFor(const Ship& ship, const Scene& scene, bool isNear);

/// The next point for a ship that patrols or wanders. Nothing where its water has no room for it.
std::optional<Vec2> waypointFor(const Ship& ship, const Scene& scene, Random& random);

/// A point in sight with open water round it, by which to leave a jam.
std::optional<Vec2> refugeFor(const Ship& ship, const Scene& scene, Random& random);

/// The last points of a route that brings a ship to its goal on a heading: round a circle, and then straight.
struct Approach {
    std::array<Vec2, 18> points;
    std::size_t count = 0;
    double length = 0;
};
/// It has no points where the water is too tight for it.
Approach approachFrom(Vec2 from, const Ship& ship, const Scene& scene);

}  // namespace landbake::detail
