// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/buffer.hpp>
#include <landbake/detail/gates.hpp>
#include <landbake/detail/legs.hpp>

namespace landbake::detail {

/// Adds the posts at which a route may bend for the sake of a hindrance. `radius` is the ship's turning
/// radius, and `ends` are the route's. Millimetres.
void addPostsOf(const Hindrance& hindrance, double radius, std::array<Vec2, 2> ends, Pile<Post>& posts);

}  // namespace landbake::detail
