// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/sight.hpp>

#include "routes/berths.hpp"

namespace landbake::detail {

/// Where the ship has all its room at one end of a route: at that point at sea itself, or else at the nearest
/// place that one straight leg joins it to. That leg crosses no land, gives up no clearance that the end has,
/// and passes no gap that a hindrance makes too narrow. `cones` is working memory.
std::optional<MeshPoint> wayOut(Chart& chart, Berths& berths, Pile<Cone>& cones, Point end, bool isStart);

}  // namespace landbake::detail
