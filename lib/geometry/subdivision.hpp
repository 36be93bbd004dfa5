#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "model/plane.hpp"

namespace baker {

using RegionId = std::int32_t;
/// The region round all others. It may have bounded parts too, and is never triangulated.
inline constexpr RegionId outside = -1;

struct Border {
    std::size_t from = 0, to = 0;
    RegionId left = outside, right = outside;
};

/// The plane divided into regions by straight borders, which meet only at their ends.
struct Subdivision {
    std::vector<Vec2> points;
    std::vector<Border> borders;
};

}  // namespace baker
