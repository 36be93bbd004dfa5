#pragma once

#include <string>

#include "inspect/diff/change.hpp"
#include "source/map/map.hpp"

namespace baker {

/// An SVG of the whole sea with what changed marked, and below it close-ups of the first few islands that
/// did.
std::string writeChangePicture(const Map& before, const Map& after, const Changes& changes);

}  // namespace baker
