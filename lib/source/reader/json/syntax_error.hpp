#pragma once

#include <string>
#include <string_view>

#include "source/reader/json/cursor.hpp"

namespace baker {

struct SyntaxError {
    std::string pointer;      ///< The last member or element that was begun.
    std::size_t lastGoodEnd;  ///< Where the last token that made sense ends.
    std::size_t tokenBegin;   ///< Where the next token begins.
    std::size_t offset;       ///< The byte at which the parser stopped.
    char container;           ///< The bracket that is open, or NUL.
    std::string reason;       ///< In nlohmann's words.
};

/// Names the likely mistake and its place. `tokens` are those before the error.
Diagnostic explainSyntaxError(std::string_view text, const JsonTokens& tokens, const SyntaxError& error);

Diagnostic explainNulAt(std::size_t offset);

}  // namespace baker
