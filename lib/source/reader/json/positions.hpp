#pragma once

#include <string_view>
#include <vector>

#include "source/reader/json/cursor.hpp"

namespace baker {

/// As the text of a `FixStep`, this puts the value that is there in square brackets. No JSON looks like it.
inline constexpr std::string_view inBrackets = "[…]";

std::vector<Place*> placesOf(Diagnostics& diagnostics);

/// Gives each place its span, if it has none, and its line, column and excerpt. Pointers are spelt as in
/// the text; one that is not there stands for its nearest ancestor that is.
/// A caller that has the text's tokens gives them, which saves a parse.
void findPositions(std::string_view text, std::vector<Place*> places, const JsonTokens& tokens = {});

/// For all the places of these diagnostics. A fix is dropped if the text lacks something that it changes.
void findPositions(std::string_view text, Diagnostics& diagnostics, const JsonTokens& tokens);

}  // namespace baker
