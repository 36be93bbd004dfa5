#pragma once

#include <cstdint>
#include <span>

#include "base/plane.hpp"

namespace baker {

struct Roughness {
    std::uint64_t seed = 0;
    double amount = 0.5;  ///< From 0, which only rounds the corners, to 1, for deep coves and long headlands.
    double detail = 0;    ///< Metres between vertices. With 0, it follows the size of the polygon.
};

/// A sketch as a natural coast. The polygon is valid, and so is the result, with the same rings and winding.
/// The shore stays as it is within `detail` of each of `pinned`. A strait to one of `neighbours` keeps most
/// of its width, and a neighbour that touches still does.
Polygon roughened(const Polygon& sketch, const Roughness& roughness, std::span<const Point> pinned = {},
                  std::span<const Polygon> neighbours = {});

}  // namespace baker
