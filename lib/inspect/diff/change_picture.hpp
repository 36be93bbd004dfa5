#pragma once

#include <string>

#include "inspect/diff/edition.hpp"

namespace baker {

/// An SVG of the whole sea with what changed marked, and below it close-ups of the first few islands that
/// did.
std::string writeChangePicture(const Edition& before, const Edition& after, const Changes& changes);

}  // namespace baker
