#pragma once

#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

std::vector<Place*> placesOf(Diagnostics& diagnostics);

/// Gives each place its span, if it has none, and its line, column and excerpt. Pointers are spelt as in
/// the text; one that is not there stands for its nearest ancestor that is.
void findPositions(std::string_view text, std::vector<Place*> places);

}  // namespace baker
