#include "import/model_materials.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

#include <algorithm>

namespace baker {
namespace {

/// For a format that has no roughness.
constexpr float plainRoughness = 0.8F;

constexpr std::array<aiTextureType, Material::SlotCount> assimpSlots = {
    aiTextureType_DIFFUSE, aiTextureType_UNKNOWN, aiTextureType_NORMALS, aiTextureType_EMISSIVE};

double shareOf(float value) {
    return std::isfinite(value) ? std::round(1e6 * std::clamp(double{value}, 0.0, 1.0)) / 1e6 : 1;
}

std::array<double, 3> colorOf(aiColor3D color) {
    return {toSrgb(shareOf(color.r)), toSrgb(shareOf(color.g)), toSrgb(shareOf(color.b))};
}

template <class Value>
Value propertyOf(const aiMaterial& material, const char* key, unsigned type, unsigned index, Value fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

}  // namespace

Material materialOf(const aiMaterial& given, bool isGltf, const TextureSource& textures) {
    Material material{
        .color = colorOf(propertyOf(given, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(1))),
        .roughness = shareOf(isGltf ? propertyOf(given, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F) : plainRoughness),
        .metallic = shareOf(isGltf ? propertyOf(given, AI_MATKEY_METALLIC_FACTOR, 1.0F) : 0),
        .opacity = shareOf(propertyOf(given, AI_MATKEY_OPACITY, 1.0F)),
        .emissive = colorOf(propertyOf(given, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0))),
        .isDoubleSided = propertyOf(given, AI_MATKEY_TWOSIDED, false)};
    const std::string mode =
        propertyOf(given, AI_MATKEY_GLTF_ALPHAMODE, aiString(material.opacity < 1 ? "BLEND" : "")).C_Str();
    if (mode == "BLEND" || mode == "MASK") material.alphaMode = mode;
    for (std::size_t slot = 0; slot < Material::SlotCount; ++slot) {
        aiString name;
        // Only from glTF is the texture of no known kind that of metal and roughness.
        if ((isGltf || slot != Material::MetallicRoughness) &&
            given.GetTexture(assimpSlots[slot], 0, &name) == aiReturn_SUCCESS)
            material.textures[slot] = textures(name.C_Str());
    }
    // Outside glTF, a texture stands in place of the colour.
    if (!isGltf && material.textures[Material::BaseColor]) material.color = {1, 1, 1};
    return material;
}

}  // namespace baker
