#pragma once

#include <optional>
#include <string_view>

#include "source/reader/json/syntax_error.hpp"

namespace baker {

/// Where a missing '}' or ']' belongs, if the parser's error comes from one and the place can be told. The
/// parser itself may read on for many lines, since a later bracket closes what was left open.
std::optional<Diagnostic> findUnclosed(std::string_view text, const JsonTokens& tokens,
                                       const SyntaxError& error);

}  // namespace baker
