#pragma once

#include "source/map/map.hpp"

namespace baker {

/// Appends an island for each place where a formation meets the sea, which makes it land to every stage.
void addFormationFeet(std::vector<MapIsland>& islands);

}  // namespace baker
