#pragma once

#include <optional>

#include <landbake/detail/water.hpp>
#include <landbake/world.hpp>

#include "bake/pieces/sea_pieces.hpp"
#include "bake/routes/clear_water.hpp"

namespace baker {

/// Millimetres: no point of a feature's margin is farther than this from its shape.
inline std::int64_t widestMargin(const landbake::detail::FeatureRecord& feature, std::int64_t clearance) {
    // A round hazard's margin is a polygon.
    return landbake::detail::nearestWhole(static_cast<double>(clearance) * widestWall) +
           (feature.radius > 0 ? feature.radius / 200 + 60 : 5);
}

/// Where a ship of this radius, in millimetres, that is put at a point at sea enters the gated water of those
/// tables.
std::optional<landbake::detail::MeshPoint> berthIn(const GatedWater& water,
                                                   const landbake::detail::Tables& tables, Point point,
                                                   std::int64_t radius);

/// The outline of a feature that can bar the way.
struct Fence {
    Ring outline;
    std::uint32_t feature = 0;
    Vec2 side;         ///< Zero unless it is one-way.
    double reach = 0;  ///< Metres by which its margin is wider than the ship's clearance.
};

/// What the player's ship keeps clear of: portals too, but no hazard that only does damage. It reads only the
/// world's features.
std::vector<Fence> playerFencesOf(const landbake::World& world);

/// Nothing where the fences and their margins cross more often than `limit::gateCrossings`.
std::optional<GatedWater> gatedWaterFor(const std::vector<Polygon>& islands, const std::vector<Fence>& fences,
                                        double clearance);

/// The gated water of a linked world, for a player's ship of this radius.
std::optional<GatedWater> playerWaterOf(const landbake::World& world, double radius);

}  // namespace baker
