#pragma once

#include <vector>

#include "bake/pieces/pieces.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// The islands that have a sound harbour, at the first Dock of their city.
std::vector<std::uint32_t> harborIslandsOf(const Map& map);

/// The patrol grid, the spawn point and the turrets of one such island. Warnings are added to the island's
/// `piece`.
HarborPiece bakeHarbor(const Map& map, std::uint32_t index, const Land& land, IslandPiece& piece);

}  // namespace baker
