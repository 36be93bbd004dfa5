#pragma once

#include <nlohmann/json.hpp>

#include <optional>
#include <string_view>

#include "base/limits.hpp"
#include "source/reader/json/cursor.hpp"

namespace baker {

// NOLINTNEXTLINE(bugprone-exception-escape): nlohmann allocates while it destroys a value.
struct ParsedJson {
    Json value;  ///< Where an object has a key twice, the later value counts.
    JsonTokens tokens;
};

/// Reports text that is not JSON or is past a limit on its shape, and then returns nothing. Also reports keys
/// that an object has twice. The places have their spans, and pointers spelt as in the text. Comments are
/// allowed; a byte-order mark is not.
std::optional<ParsedJson> parseJson(std::string_view text, Diagnostics& diagnostics,
                                    std::size_t mostStringBytes = limit::textBytes);

/// For a text that was checked before, so no limit applies. Empty for one that is not JSON.
JsonTokens tokensOf(std::string_view text);

}  // namespace baker
