#pragma once

#include <string_view>
#include <vector>

#include "source/reader/json/cursor.hpp"

namespace baker {

std::vector<Place*> placesOf(Diagnostics& diagnostics);

/// Gives each place its span, if it has none, and its line, column and excerpt. Pointers are spelt as in
/// the text; one that is not there stands for its nearest ancestor that is.
/// A caller that has the text's tokens gives them, which saves a parse.
void findPositions(std::string_view text, std::vector<Place*> places, const JsonTokens& tokens = {});

}  // namespace baker
