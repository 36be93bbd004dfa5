#pragma once

#include <span>

#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// The water, with the tangents of each cape that sees few enough. `clearances` are the map's, in metres.
WaterMesh withTangents(WaterMesh water, const std::vector<double>& clearances);

/// Tells each cape how large a ship can go all round it.
void addRoom(WaterMesh& water, const Land& land, std::span<const double> clearances);

}  // namespace baker
