#pragma once

#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Gives an island that has its id the frame and the name of its `ground`. A value at fault takes its
/// default.
void readGround(IslandPlan& island, const Field& given);

}  // namespace baker
