// The one layout of `landbake fmt`. Git merges by lines, so each member and each vertex has its own, and no
// line's breaks depend on its length.
#pragma once

#include <string>
#include <string_view>

#include "source/edit/text/container.hpp"

namespace baker {

/// Keeps every comment and value, and so the bake. Throws `EditRefused` for a text that is not JSON.
///
/// A level is indented by two spaces, and an array of plain values is on one line. A comment that ends a line
/// stays there, and any other gets its own. Empty lines between two items become one. Keys keep their order
/// and their case, and numbers their digits. A byte-order mark stays, and lines end as the first one does.
std::string formatted(std::string_view text);

/// As `formatted`, for a text that is known to be JSON.
std::string laidOut(const FileText& file);

}  // namespace baker
