#pragma once

#include <optional>

#include "bake/pieces/pieces.hpp"

namespace baker {

struct PatrolWater {
    Point spawn;
    landbake::detail::PatrolRecord grid;  ///< Cut down to the box of its open cells.
    std::vector<std::uint64_t> cells;
};

/// The open cell nearest to the dock's shore point that can be seen from it, and all the open cells that
/// a ship can reach from there. Nothing when no open cell is in sight. A dock on the water looks from
/// its own place, for the cell nearest to one step ahead of it.
std::optional<PatrolWater> findPatrolWater(const PlacedAnchor& dock, Footing footing,
                                           const PatrolSettings& settings, const Land& land);

}  // namespace baker
