// SPDX-License-Identifier: MIT
// Joining saved buildings to the build grids as they are now.
#pragma once

#include "game_state.hpp"

namespace landbake::detail {

/// On each island that has a grid, sets aside the buildings that cannot stand, and brings back those that
/// can.
void restoreTowns(Stage& stage);

Names islandsWithOrphans(const Stage& stage);

}  // namespace landbake::detail
