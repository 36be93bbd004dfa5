#pragma once

#include <optional>

#include "bake/pieces/baked.hpp"

namespace baker {

/// The outline of a feature that can bar the way.
struct Fence {
    Ring outline;
    std::uint32_t feature = 0;
    Vec2 side;         ///< Zero unless it is one-way.
    double reach = 0;  ///< Metres by which its margin is wider than the ship's clearance.
};

std::vector<Fence> fencesOf(const std::vector<MapFeature>& features);

/// Those that the player's ship keeps clear of: portals too, but no hazard that only does damage.
std::vector<Fence> playerFencesOf(const std::vector<MapFeature>& features);

/// Nothing where the fences and their margins cross more often than `limit::gateCrossings`.
std::optional<GatedWater> gatedWaterFor(const std::vector<Polygon>& islands, const std::vector<Fence>& fences,
                                        double clearance);

}  // namespace baker
