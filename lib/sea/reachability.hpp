#pragma once

#include "model/baked.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// Warns of each harbour that some size of ship cannot sail from to the largest group of harbours, naming the
/// smallest such size. A harbour with no spawn point has its own warning already.
Diagnostics checkReachability(const Map& map, const BakedWorld& world);

}  // namespace baker
