#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace baker {

template <class Level>
struct PictureOf {
    struct Pixel {
        Level light, alpha;
    };
    std::size_t width = 0, height = 0;
    std::vector<Pixel> pixels;  ///< Row by row, from the top.
    int bits = 0;               ///< Of each channel in the file.
    bool isColored = false;     ///< Some pixel of the file is not grey.
};

using GreyPicture = PictureOf<std::uint8_t>;
using GreyPixel = GreyPicture::Pixel;
using DeepPicture = PictureOf<std::uint16_t>;

inline bool isPng(std::string_view bytes) { return bytes.starts_with("\x89PNG"); }

/// Reads any kind of PNG, with no regard to its gamma. Throws `ImportFault` for one that is damaged or too
/// large.
GreyPicture decodePng(std::string_view bytes);
DeepPicture decodeDeepPng(std::string_view bytes);

/// Throws `ImportFault` for a height map or a mask that is past the limit.
void checkImageSize(std::size_t width, std::size_t height);

}  // namespace baker
