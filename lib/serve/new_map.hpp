#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace baker::serve {

inline constexpr std::string_view emptyMapText = "{\n  \"islands\": []\n}\n";

/// Throws `Refusal` for a title that is not a file's name on every system, since a team shares its maps.
std::filesystem::path fileNameOfNewMap(std::string_view title);

/// An empty map with the `$schema` and `settings` of another, as far as that one can be read.
std::string newMapLike(std::string_view text);

}  // namespace baker::serve
