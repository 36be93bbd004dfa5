#pragma once

#include <functional>
#include <span>

#include "bake/coast/land_part.hpp"
#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// Fills in the grid, the tiles, the cells and the lists of an index that has its edges. `grow` gives what
/// `growLandPart` does.
void buildLandTree(LandIndex& land, const std::function<TiledPart(const LandPart&)>& grow);

}  // namespace baker
