#include "pipeline/digest.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <bit>

namespace baker {

Digest digestOf(std::string_view bytes) {
    XXH128_canonical_t canonical;
    XXH128_canonicalFromHash(&canonical, XXH3_128bits(bytes.data(), bytes.size()));
    return std::bit_cast<Digest>(canonical);
}

std::string toHex(const Digest& digest) { return fmt::format("{:02x}", fmt::join(digest, "")); }

}  // namespace baker
