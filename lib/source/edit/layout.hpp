// The one layout of `landbake fmt`.
#pragma once

#include <string>
#include <string_view>

namespace baker {

/// Keeps every comment and value, and so the bake. Throws `EditRefused` for a text that is not JSON.
std::string formatted(std::string_view text);

}  // namespace baker
