// What `validate --fix` does, on texts in memory.
#pragma once

#include "build/build.hpp"

namespace baker {

/// Applies fixes to the texts until none is left, and gives what was mended in each. The place of each is in
/// the text as it then was. With `isWorld`, the maps are checked as one.
std::vector<Diagnostics> mendMaps(std::vector<MapText>& maps, bool isWorld, const RunOptions& options);

}  // namespace baker
