#pragma once

#include <string>

#include "model/diagnostic.hpp"

namespace baker {

/// As a compiler prints them: file, line and column, the message, the line with a caret, and the hint.
std::string diagnosticsAsText(const Diagnostics& diagnostics, bool inColor);

/// {"diagnostics": [...]}.
std::string diagnosticsAsJson(const Diagnostics& diagnostics);

}  // namespace baker
