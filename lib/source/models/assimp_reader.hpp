#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Reads an FBX or OBJ file, all but the prefab's levels and colliders. Throws `ModelError`.
Prefab readWithAssimp(std::string_view file, bool isFbx, ModelInput& input);

}  // namespace baker
