#pragma once

#include "bake/terrain/noise.hpp"

namespace baker {

/// Draws that are the same all over a block of rock: a Voronoi cell, about `size` across.
inline landbake::Random blockAt(Vec2 place, double size, std::uint64_t seed) {
    place = place * (1 / size);
    std::pair nearest(Box::far, seed);
    for (int square = 0; square < 9; ++square) {
        const std::int64_t column = std::llround(std::floor(place.x)) + square % 3 - 1;
        const std::int64_t row = std::llround(std::floor(place.z)) + square / 3 - 1;
        landbake::Random random{seedFor(seed, {column, row})};
        const Vec2 way =
            Vec2{static_cast<double>(column) + random.share(), static_cast<double>(row) + random.share()} -
            place;
        nearest = std::min(nearest, {dot(way, way), random.next()});
    }
    return {nearest.second};
}

}  // namespace baker
