#pragma once

#include <string_view>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace baker {

/// Reports text that is not JSON or is past a limit on its shape, and keys that an object has twice. Returns
/// whether the text is safe to parse. The places have their spans, and pointers spelt as in the text.
bool checkSyntax(std::string_view text, Diagnostics& diagnostics,
                 std::size_t mostStringBytes = limit::textBytes);

}  // namespace baker
