#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace baker {

using Digest = std::array<std::uint8_t, 16>;

/// XXH3's 128 bits, in the order that `xxhsum -H2` prints them.
Digest digestOf(std::string_view bytes);

std::string toHex(const Digest& digest);

/// Whether `toHex` could write this character, which may be one of a path's wide ones.
inline bool isHexDigit(auto digit) {
    return (digit >= '0' && digit <= '9') || (digit >= 'a' && digit <= 'f');
}

/// In hex. Git may check text out with CRLF, so the line ends of the formats that are text do not count.
std::string hashOfFile(const std::filesystem::path& name, std::string_view bytes);

}  // namespace baker
