#pragma once

#include <cstdint>
#include <vector>

#include "source/map/material.hpp"

namespace baker {

/// A square of grey sRGB pixels that tiles, with a mean of `meanOfGrain`.
struct GrainImage {
    std::uint32_t side = 0;
    std::vector<std::uint8_t> pixels;
};

/// It has only fine features, which a repeat does not show by. Vertex colours bring the large ones.
GrainImage imageOf(Grain grain);

}  // namespace baker
