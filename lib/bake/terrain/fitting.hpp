#pragma once

#include <optional>

#include "bake/terrain/height_field.hpp"
#include "geometry/triangulation.hpp"

namespace baker {

/// The sample in a triangle that is farthest off it, if that is over `error`. Samples that are beside the
/// mesh's border, or not a number, do not count.
std::optional<Vec3> worstSample(const HeightField& field, double error, const PatchTriangle& triangle);

/// A mesh with the border of `patch`, which is within `error` of the field at each sample that is not beside
/// that border. Both meshes have positions alone. Nothing where the border cannot be triangulated.
std::optional<IndexedMesh> fitToField(const IndexedMesh& patch, const HeightField& field, double error,
                                      std::span<const Float3> fixedPoints = {});

}  // namespace baker
