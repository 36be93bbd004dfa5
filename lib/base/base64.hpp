#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace baker {

std::string toBase64(std::string_view bytes);

/// White space and padding are optional. Nothing for a text with any other character outside the alphabet.
std::optional<std::string> fromBase64(std::string text);

}  // namespace baker
