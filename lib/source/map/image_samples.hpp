// Smooth values between the samples of a lattice.
#pragma once

#include <array>

#include "source/map/placed_image.hpp"

namespace baker {

/// Catmull and Rom's curve from the second value to the third. It is kept between those two, so that a step
/// has no ripples beside it.
inline double cubicBetween(const std::array<double, 4>& values, double t) {
    const auto [a, b, c, d] = values;
    const double curve = b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    return std::clamp(curve, std::min(b, c), std::max(b, c));
}

/// `place` counts columns and rows, and `values` has a row after another. The outer ones go on past the edge.
template <class Value>
double smoothlyAt(const std::vector<Value>& values, std::size_t columns, Vec2 place) {
    const auto indexOf = [](double at, std::size_t step, std::size_t count) {
        return static_cast<std::size_t>(
            std::clamp(std::floor(at) + static_cast<double>(step) - 1, 0.0, static_cast<double>(count - 1)));
    };
    std::array<double, 4> down{};
    for (std::size_t row = 0; row < 4; ++row) {
        const std::size_t first = indexOf(place.z, row, values.size() / columns) * columns;
        std::array<double, 4> across{};
        for (std::size_t column = 0; column < 4; ++column)
            across[column] = static_cast<double>(values[first + indexOf(place.x, column, columns)]);
        down[row] = cubicBetween(across, place.x - std::floor(place.x));
    }
    return cubicBetween(down, place.z - std::floor(place.z));
}

/// At a point of the map. Nothing with no image, or with one that could not be read.
inline std::optional<double> valueAt(const std::optional<PlacedImage>& image, Vec2 point) {
    if (!image || image->samples.values.empty()) return std::nullopt;
    const ImageSamples& samples = image->samples;
    return smoothlyAt(samples.values, samples.columns, (point - samples.min) * (1 / samples.step));
}

}  // namespace baker
