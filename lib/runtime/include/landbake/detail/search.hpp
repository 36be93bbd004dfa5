// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/gates.hpp>
#include <landbake/detail/water.hpp>
#include <landbake/detail/workspace.hpp>
#include <landbake/status.hpp>

namespace landbake::detail {

/// Leaves the shortest way through the water in `workspace.path`, from the goal back to the start, with a
/// point for each corner that it touches.
Status findPath(const Water& water, MeshPoint start, MeshPoint goal, Workspace& workspace);

/// Leaves the shortest way through a gated water in `workspace.path`. A way of `longest` millimetres or more
/// counts as none.
Status findPath(const Water& water, const Gates& gates, MeshPoint start, MeshPoint goal, Workspace& workspace,
                double longest = HUGE_VAL);

}  // namespace landbake::detail
