// The one layout of `landbake fmt`. Git merges by lines, so each member and each vertex has its own, and no
// line's breaks depend on its length.
#pragma once

#include <string>
#include <string_view>

#include "source/edit/text/container.hpp"

namespace baker {

/// Keeps every comment and value, and so the bake. Throws `EditRefused` for a text that is not JSON.
std::string formatted(std::string_view text);

/// As `formatted`, for a text that is known to be JSON.
std::string laidOut(const FileText& file);

}  // namespace baker
