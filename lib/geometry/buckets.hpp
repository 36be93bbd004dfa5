#pragma once

#include <functional>

#include "model/baked_terrain.hpp"

namespace baker {

/// Sorts things into about as many buckets as there are things. `cornersOf` gives one's triangle, of which a
/// bucket needs the height and the plan. With `areBoxes`, a thing fills the box round that.
BucketIndex bucketsFor(std::size_t count, const std::function<std::array<Vec3, 3>(std::size_t)>& cornersOf,
                       bool areBoxes = false);

/// A triangle's material is the index of its part.
GroundIndex indexOfGround(const std::vector<IndexedMesh>& surface);

/// The least and the greatest x of a triangle, between two values of z. Empty where it has no point there.
Interval widthBetween(const std::array<Vec2, 3>& corners, double south, double north);

}  // namespace baker
