// A grey image that is laid over the map: a height map, or a scatter rule's mask.
#pragma once

#include <optional>
#include <vector>

#include "base/plane.hpp"
#include "source/map/material.hpp"

namespace baker {

/// Values on a square lattice over the map, row by row from the least z.
struct ImageSamples {
    Vec2 min;
    double step = 0;
    std::size_t columns = 0, rows = 0;
    std::vector<float> values;
};

/// The reader places it, and the build fills in its samples.
struct PlacedImage {
    NamedFile file;  ///< Its pointer is from the island.
    Vec2 centre;
    Vec2 right, down;  ///< Unit vectors on the map, along a row of pixels and down a column.
    /// The least metres from its centre to its outer pixels, across and down. Pixels are square.
    Vec2 reach;
    std::optional<Interval> range;  ///< The values of black and white, where the map fixes them.
    Box area;                       ///< Where values are wanted.
    ImageSamples samples;           ///< None for a file that could not be read.
};

}  // namespace baker
