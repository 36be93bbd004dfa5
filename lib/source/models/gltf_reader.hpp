#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Reads a .gltf or .glb file, all but the prefab's levels and colliders. Throws `ModelError`.
///
/// Neither Assimp nor TinyGLTF is used: both turn a file into types of their own and drop what those lack,
/// and neither reads meshopt's compression.
Prefab readGltf(std::string_view file, ModelInput& input);

}  // namespace baker
