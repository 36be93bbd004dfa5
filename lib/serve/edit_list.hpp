#pragma once

#include <functional>
#include <string>

#include "base/diagnostic.hpp"
#include "serve/message.hpp"
#include "source/edit/operations.hpp"

namespace baker::serve {

struct EditedText : EditOutcome {
    std::string text;
};

/// The problems of the map when it has this text.
using CheckText = std::function<Diagnostics(const std::string&)>;

/// Makes each of a list of edits in turn: those of `applyEdit`, and `fix`, `format` and `positions`. Throws
/// `EditRefused` if any cannot be made.
EditedText withEdits(std::string text, const Json& edits, const CheckText& check);

}  // namespace baker::serve
