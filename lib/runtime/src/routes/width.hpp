// SPDX-License-Identifier: MIT
#pragma once

#include "routes/chart.hpp"

namespace landbake::detail {

/// The narrowest gap that a path goes through or ends in, between land or solid hindrances; infinite for
/// none. Millimetres.
double narrowestGapOn(const Chart& chart, std::span<const Vec2> path);

}  // namespace landbake::detail
