// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/gates.hpp>

namespace landbake::detail {

/// The way to the nearest thing that a ship keeps clear of.
struct Room {
    double distance = 0;  ///< Metres; negative on land.
    Vec2 away;            ///< A unit vector.
};

/// A ship may sail a little beyond the limit of the map, but no question may be asked from there.
inline Vec2 withinMap(Vec2 metres) {
    constexpr double limit = mapLimit / 1000.0;
    return {std::clamp(metres.x, -limit, limit), std::clamp(metres.z, -limit, limit)};
}

/// Land and hindrances, as they stand round one ship. Metres.
class SeaRoom {
public:
    /// A hindrance counts up to `range` from a point, and land at any distance.
    SeaRoom(const Land& land, const Hindrances& hindrances, Vec2 ship, double range);

    /// Where no hindrance is in range, the distance is at most that range if there may be any beyond it.
    Room at(Vec2 point) const;
    /// Whether the line between two points keeps a clearance from land and hindrances.
    bool isClear(Vec2 from, Vec2 to, double clearance) const;
    /// Whether a hindrance, and not land, comes within a clearance of that line.
    bool isBarred(Vec2 from, Vec2 to, double clearance) const;

private:
    bool stopsShip(const Hindrance& hindrance) const;

    const Land& land_;
    const Hindrances& hindrances_;
    Point ship_;
    double range_;
};

}  // namespace landbake::detail
