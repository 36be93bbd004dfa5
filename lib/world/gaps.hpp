#pragma once

#include "world/layout.hpp"

namespace baker {

/// Finds the barriers that the player can sail round.
Diagnostics checkGaps(Survey& survey);

}  // namespace baker
