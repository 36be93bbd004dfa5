// What is drawn of an island below the waterline.
#pragma once

#include "geometry/mesh.hpp"

namespace baker {

/// Upright walls from the surface's waterline down to `bottom`, which is below 0. Each has the corners,
/// material, weights and tints of the side above it, and continues that side's UVs.
std::vector<IndexedMesh> skirtOf(const std::vector<IndexedMesh>& surface, double bottom);

/// Rounds all that is below the waterline to whole steps, of which a metre has a whole number. Origins are
/// whole metres, so two islands' seabeds round their common border alike.
std::vector<IndexedMesh> roundedBelowWater(std::vector<IndexedMesh> seabed, double step);

}  // namespace baker
