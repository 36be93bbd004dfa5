#pragma once

#include "source/models/gltf_bytes.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// One for each of the file's. Those whose images cannot be read have none.
std::vector<ModelTexture> readGltfTextures(GltfBytes& bytes, ModelInput& input);

}  // namespace baker
