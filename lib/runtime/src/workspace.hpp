// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/marks.hpp>

#include "routes/voyage.hpp"

namespace landbake::detail {

/// The memory behind a `Scratch`.
struct Workspace : Allocated {
    Voyage voyage;

    Allowance allowance;
    Queue queue{allowance};
    Labels labels;                    ///< For each patrol cell.
    Buffer<std::uint32_t> nextCells;  ///< For each patrol cell, the next on the way to the goal.
    Buffer<Vec2> points;              ///< The answer to the last patrol path.

    Buffer<Harbor> harbors;
    IndexSet nearby;               ///< Features, or islands.
    IndexSet wanted, loaded;       ///< Regions.
    IndexSet load, drop, portals;  ///< The last plan.
};

}  // namespace landbake::detail
