#pragma once

#include <optional>

#include "bake/terrain/height_field.hpp"

namespace baker {

/// A mesh with the border of `patch`, which is within `error` of the field at each sample that is not beside
/// that border. Both meshes have positions alone. Nothing where the border cannot be triangulated.
std::optional<IndexedMesh> fitToField(const IndexedMesh& patch, const HeightField& field, double error,
                                      std::span<const Float3> fixedPoints = {});

}  // namespace baker
