#pragma once

#include <string>
#include <string_view>

#include "writers/scene.hpp"

namespace baker {

/// The bytes of a binary glTF file with float positions and no required extension. Colliders are shapes of
/// OMI_physics_shape, which a viewer that does not know it leaves undrawn.
std::string writeGlb(const Scene& scene, std::string_view bakeId);

}  // namespace baker
