#pragma once

#include <optional>

#include <landbake/world.hpp>

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// The outline of a feature that can bar the way.
struct Fence {
    Ring outline;
    std::uint32_t feature = 0;
    Vec2 side;         ///< Zero unless it is one-way.
    double reach = 0;  ///< Metres by which its margin is wider than the ship's clearance.
};

/// What a route may have to go round. Like `playerFencesOf`, it reads only the world's features.
std::vector<Fence> fencesOf(const landbake::World& world);

/// What the player's ship keeps clear of: portals too, but no hazard that only does damage.
std::vector<Fence> playerFencesOf(const landbake::World& world);

/// Nothing where the fences and their margins cross more often than `limit::gateCrossings`.
std::optional<GatedWater> gatedWaterFor(const std::vector<Polygon>& islands, const std::vector<Fence>& fences,
                                        double clearance);

/// The gated water of a linked world, for a player's ship of this radius.
std::optional<GatedWater> playerWaterOf(const landbake::World& world, double radius);

}  // namespace baker
