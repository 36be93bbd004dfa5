// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/water.hpp>
#include <landbake/status.hpp>

#include "workspace.hpp"

namespace landbake::detail {

/// Sides that no route may cross: bit k of a triangle's byte closes the way into it through side k. Empty
/// when all are open.
using ClosedSides = std::span<const std::uint8_t>;

/// Leaves the shortest way through the water in `workspace.path`, from the goal back to the start, with a
/// point for each corner that it touches.
Status findPath(const Water& water, Mooring start, Mooring goal, Workspace& workspace,
                ClosedSides closed = {});

}  // namespace landbake::detail
