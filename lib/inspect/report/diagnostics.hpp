#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace baker {

/// As a compiler prints them: file, line and column, the message, the line with a caret, and the hint.
/// `marksFixes` adds a line to each that `validate --fix` would mend.
std::string diagnosticsAsText(const Diagnostics& diagnostics, bool inColor, bool marksFixes = false);

/// A line for each, on what its fix did.
std::string mendedAsText(const Diagnostics& mended);

struct Unchecked {
    std::string file;
    std::string message;  ///< What was not checked, and why.
};

/// {"diagnostics": [...]}, with "unchecked": [...] where there is any.
std::string diagnosticsAsJson(const Diagnostics& diagnostics, const std::vector<Unchecked>& unchecked = {});

/// `file:line:column`, or the file alone where it has no lines.
std::string positionOf(const std::string& file, const Place& place);

}  // namespace baker
