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

/// Where the shore is nearest to a corner across a strait. Straits too wide to stop any of these ships have
/// none.
std::vector<Vec2> feetOfStraits(const Water& water, double largestClearance);

/// The water right up to the shore, cut at those feet so that each such strait is a side of a triangle.
WaterMesh straitWater(const std::vector<Polygon>& islands, const std::vector<Vec2>& feet);

/// For each triangle, a number that is the same wherever a ship of this clearance can sail from it.
std::vector<std::uint32_t> basinsOf(const WaterMesh& straitWater, double clearance);

/// For each start, the narrowest place of the widest way to any goal. Nothing where there is no way.
std::vector<std::optional<Strait>> narrowestPlaces(const WaterMesh& straitWater,
                                                   std::span<const Point> starts,
                                                   std::span<const Point> goals);

}  // namespace baker
