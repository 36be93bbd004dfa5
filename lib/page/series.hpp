// Numbers as text that is short, and quick to write and to read. web/series.mjs reads it.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

namespace baker {

/// Writes a whole number as source maps do: in base 64, with 5 bits to a digit and the sign in the lowest.
inline void appendToSeries(std::string& text, std::int64_t number) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    auto bits = static_cast<std::size_t>(2 * std::abs(number) + (number < 0 ? 1 : 0));
    for (; bits >= 32; bits /= 32) text += digits[32 + bits % 32];
    text += digits[bits];
}

}  // namespace baker
