#pragma once

#include "bake/terrain/drawn_ground.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Stands an island's anchors on its relief, and on any island that would bury them. Warns of each free
/// anchor that is not on what it asks for, since that may not be moved.
void standAnchors(const IslandPlan& island, const DrawnGround& ground, std::span<PlacedAnchor> anchors,
                  Diagnostics& diagnostics);

}  // namespace baker
