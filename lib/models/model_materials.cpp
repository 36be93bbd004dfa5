#include "models/model_materials.hpp"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>

#include <algorithm>

namespace baker {
namespace {

constexpr int gltfNearest = 9728;

constexpr std::array<aiTextureType, Material::SlotCount> assimpSlots = {
    aiTextureType_DIFFUSE, aiTextureType_UNKNOWN, aiTextureType_NORMALS, aiTextureType_EMISSIVE};

double shareOf(float value) {
    return std::isfinite(value) ? std::round(1e6 * std::clamp(double{value}, 0.0, 1.0)) / 1e6 : 1;
}

std::array<double, 3> colorOf(const aiColor3D& color) {
    return {toSrgb(shareOf(color.r)), toSrgb(shareOf(color.g)), toSrgb(shareOf(color.b))};
}

Material::Wrap wrapOf(int mode) {
    if (mode == aiTextureMapMode_Clamp) return Material::Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Material::Wrap::Mirror : Material::Wrap::Repeat;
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
        .roughness = shareOf(propertyOf(given, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F)),
        .metallic = shareOf(propertyOf(given, AI_MATKEY_METALLIC_FACTOR, 0.0F)),
        .opacity = shareOf(propertyOf(given, AI_MATKEY_OPACITY, 1.0F)),
        .emissive = colorOf(propertyOf(given, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0))),
        .alphaCutoff = shareOf(propertyOf(given, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F)),
        .isDoubleSided = propertyOf(given, AI_MATKEY_TWOSIDED, false),
        .isPixelated =
            propertyOf(given, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0), 0) == gltfNearest,
        .wraps = {wrapOf(propertyOf(given, AI_MATKEY_MAPPINGMODE_U_DIFFUSE(0), 0)),
                  wrapOf(propertyOf(given, AI_MATKEY_MAPPINGMODE_V_DIFFUSE(0), 0))}};
    const std::string mode =
        propertyOf(
            given, AI_MATKEY_GLTF_ALPHAMODE,
            aiString(material.opacity < 1 || given.GetTextureCount(aiTextureType_OPACITY) > 0 ? "BLEND" : ""))
            .C_Str();
    if (mode == "BLEND" || mode == "MASK") material.alphaMode = mode;
    for (std::size_t slot = 0; slot < Material::SlotCount; ++slot) {
        aiString name;
        // Only from glTF is the texture of no known kind that of metal and roughness.
        if ((isGltf || slot != Material::MetallicRoughness) &&
            given.GetTexture(assimpSlots[slot], 0, &name) == aiReturn_SUCCESS)
            material.textures[slot] = textures(name.C_Str());
    }
    if (isGltf) return material;
    // Blender writes an OBJ's normal map as its bump map.
    if (aiString name; !material.textures[Material::Normal] &&
                       given.GetTexture(aiTextureType_HEIGHT, 0, &name) == aiReturn_SUCCESS)
        material.textures[Material::Normal] = textures(name.C_Str());
    // Outside glTF, a texture stands in place of its colour.
    if (material.textures[Material::BaseColor]) material.color = {1, 1, 1};
    if (material.textures[Material::Emissive]) material.emissive = {1, 1, 1};
    return material;
}

}  // namespace baker
