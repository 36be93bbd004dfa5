#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace baker {

struct GreyPixel {
    std::uint8_t light, alpha;
};

struct GreyPicture {
    std::size_t width = 0, height = 0;
    std::vector<GreyPixel> pixels;  ///< Row by row, from the top.
};

inline bool isPng(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// Reads any kind of PNG. Throws `ImportFault` for one that is damaged or too large.
GreyPicture decodePng(std::string_view bytes);

}  // namespace baker
