#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Sorts the meshes of a prefab's nodes into its levels and colliders. Afterwards only the nodes of the
/// finest level have a mesh. Throws `ModelError`.
void addLevelsAndColliders(Prefab& prefab, ModelBudget& budget);

}  // namespace baker
