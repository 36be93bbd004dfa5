#pragma once

#include <functional>

#include "source/models/gltf_entry.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Is given a member's name, such as "normalTexture", and its value. Returns false to have it removed.
using TextureVisitor = std::function<bool(const std::string& slot, nlohmann::json& info)>;

/// Finds a glTF material's textures, in extensions too, by the "Texture" that ends each one's name.
void visitTextures(nlohmann::json& material, const TextureVisitor& visit);

/// From a glTF material whose indices are those of `textures`. Factors are brought into their ranges, and
/// textures with no image are removed.
ModelMaterial modelMaterialOf(const GltfEntry& given, std::span<const ModelTexture> textures);

}  // namespace baker
