#pragma once

#include <string>

#include "inspect/diff/change.hpp"

namespace baker {

/// A line for each change, and under it one for each edit of `file`, the new map.
std::string changesAsText(const Changes& changes, const std::string& file, bool inColor);

/// {"changes": [...]}.
std::string changesAsJson(const Changes& changes);

/// For a pull request: what breaks, what slid, and the rest.
std::string changesAsMarkdown(const Changes& changes, const std::string& file);

/// "5 changes: 1 break, 2 slid", or "no changes".
std::string tally(const Changes& changes);

}  // namespace baker
