#pragma once

#include "check/proof/layout.hpp"

namespace baker {

/// Finds the barriers that the player can sail round.
Diagnostics checkGaps(MapSurvey& survey);

}  // namespace baker
