// SPDX-License-Identifier: MIT
// Where a ship can be put on a map as it stands. Lengths are millimetres.
#pragma once

#include "game_state.hpp"

namespace landbake::detail {

/// How far a point is from land and from the closed barriers among the features `near`, up to `most`.
std::int64_t roomAt(const Stage& stage, const Indices& near, Point at, std::int64_t most);

/// Whether a ship there touches no deadly hazard, and has `room` to land and to closed barriers.
bool isSafe(const Stage& stage, Point at, std::int64_t radius, std::int64_t room);

/// The point, or the nearest safe one within two radii that the ship could be pushed straight to.
std::optional<Point> berthBeside(const Stage& stage, Point at, std::int64_t radius);

/// A safe point near one that is on land, or in a barrier or a hazard. From too narrow a channel, it is one
/// in plain sight, and so in the same water.
std::optional<Point> berthOutside(const Stage& stage, Point at, std::int64_t radius);

}  // namespace landbake::detail
