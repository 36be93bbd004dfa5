#pragma once

#include "check/proof/layout.hpp"

namespace baker {

/// Fills in `layout.dashes`, and gives each fleeting switch the stands from which its dashes are shortest.
void addDashes(const Network& network, Layout& layout);

}  // namespace baker
