// SPDX-License-Identifier: MIT
#pragma once

#include "routes/chart.hpp"

namespace landbake::detail {

/// Adds the posts at which a route may bend for the sake of a hindrance. `ends` are the route's, in
/// millimetres.
void addPostsOf(const Hindrance& hindrance, Chart& chart, std::array<Vec2, 2> ends, Pile<Post>& posts);

}  // namespace landbake::detail
