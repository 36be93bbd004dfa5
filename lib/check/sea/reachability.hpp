#pragma once

#include <functional>

#include "bake/pieces/pieces.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Warns of each harbour that some size of ship cannot sail from to the largest group of harbours, naming the
/// smallest such size. A harbour with no spawn point has its own warning already. It reads neither the shore
/// tree nor the tangents.
Diagnostics checkReachability(const Map& map, const Pieces& pieces,
                              const std::function<WaterMesh()>& makeStraitWater);

}  // namespace baker
