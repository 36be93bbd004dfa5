#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace baker {

enum class PngColors { Grey, Rgb };

/// `pixels` are rows from the top, with `bits` for each channel. The file has no gamma chunk, which libpng's
/// one-call writer adds, and by which a browser would bend the values.
std::string pngOf(std::span<const std::byte> pixels, std::uint32_t width, std::uint32_t height, int bits,
                  PngColors colors);

}  // namespace baker
