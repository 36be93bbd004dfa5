#pragma once

#include "bake/pieces/sea_pieces.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Warns of the largest set of regions that the planner may keep, where that passes the budget.
void checkBudget(const Atlas& atlas, Diagnostics& diagnostics);

}  // namespace baker
