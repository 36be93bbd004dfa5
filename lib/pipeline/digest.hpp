#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace baker {

using Digest = std::array<std::uint8_t, 16>;

/// XXH3's 128 bits, in the order that `xxhsum -H2` prints them.
Digest digestOf(std::string_view bytes);

std::string toHex(const Digest& digest);

}  // namespace baker
