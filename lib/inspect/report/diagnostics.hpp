#pragma once

#include <string>

#include "base/diagnostic.hpp"

namespace baker {

/// As a compiler prints them: file, line and column, the message, the line with a caret, and the hint.
std::string diagnosticsAsText(const Diagnostics& diagnostics, bool inColor);

struct Unchecked {
    std::string file;
    std::string message;  ///< What was not checked, and why.
};

/// {"diagnostics": [...]}, with "unchecked": [...] where there is any.
std::string diagnosticsAsJson(const Diagnostics& diagnostics, const std::vector<Unchecked>& unchecked = {});

/// `file:line:column`, or the file alone where it has no lines.
std::string positionOf(const std::string& file, const Place& place);

}  // namespace baker
