#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// The gap between two shores.
struct Strait {
    Vec2 middle;
    double width = 0;
};

/// The water right up to the shore, cut so that each strait is a side of a triangle. Those too wide to stop
/// any of these ships may come out wider than they are.
WaterMesh straitWater(const std::vector<Polygon>& islands, double largestClearance);

/// For each start, the narrowest place of the widest way to any goal. Nothing where there is no way.
std::vector<std::optional<Strait>> narrowestPlaces(const WaterMesh& straitWater,
                                                   std::span<const Point> starts,
                                                   std::span<const Point> goals);

}  // namespace baker
