#include "source/models/assimp_materials.hpp"

#include <assimp/material.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text.hpp"

namespace baker {
namespace {

double shareOf(float value) {
    return std::isfinite(value) ? std::round(1e6 * std::clamp(double{value}, 0.0, 1.0)) / 1e6 : 1;
}

nlohmann::json colorOf(const aiColor3D& color) {
    return {shareOf(color.r), shareOf(color.g), shareOf(color.b)};
}

template <class Value>
Value propertyOf(const aiMaterial& material, const char* key, unsigned type, unsigned index, Value fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

nlohmann::json samplerFor(const aiMaterial& material, aiTextureType type) {
    constexpr int gltfClamp = 33071;
    constexpr int gltfMirror = 33648;
    nlohmann::json sampler = nlohmann::json::object();
    for (const auto& [key, mode] :
         {std::pair{"wrapS", propertyOf(material, AI_MATKEY_MAPPINGMODE_U(type, 0), 0)},
          {"wrapT", propertyOf(material, AI_MATKEY_MAPPINGMODE_V(type, 0), 0)}}) {
        if (mode == aiTextureMapMode_Clamp) sampler[key] = gltfClamp;
        if (mode == aiTextureMapMode_Mirror) sampler[key] = gltfMirror;
    }
    return sampler;
}

/// Blender writes an OBJ's roughness as its shininess, `Ns`, which is 1000 (1 - roughness)².
double roughnessOf(const aiMaterial& material) {
    const float roughness = propertyOf(material, AI_MATKEY_ROUGHNESS_FACTOR, 1.0F);
    const float shininess = propertyOf(material, AI_MATKEY_SHININESS, 0.0F);
    return shareOf(roughness < 1 ? roughness : 1 - std::sqrt(shininess / 1000));
}

/// Blender writes the base colour as an FBX material's specular one, which is no tint.
bool hasTintedHighlight(const aiMaterial& material) {
    const aiColor3D specular = propertyOf(material, AI_MATKEY_COLOR_SPECULAR, aiColor3D(0));
    return specular != aiColor3D(specular.r) &&
           specular != propertyOf(material, AI_MATKEY_COLOR_DIFFUSE, aiColor3D(0));
}

/// Reads the numbers after an option such as "-s" in a texture's line. Those that are left out stay.
void readOption(const std::string& line, const std::string& option, aiVector2D& values) {
    const std::size_t start = line.find(" " + option + " ");
    if (start == std::string::npos) return;
    std::istringstream numbers(line.substr(start + option.size() + 2));
    for (float* value : {&values.x, &values.y}) {
        if (float number = 0; numbers >> number) *value = number;
    }
}

}  // namespace

std::map<std::string, aiUVTransform> tilingsIn(const std::string& library) {
    constexpr std::string_view newMaterial = "newmtl ";
    std::map<std::string, aiUVTransform> tilings;
    std::string material;
    std::istringstream lines(escaped(library, {{"\t", " "}}));
    for (std::string line; std::getline(lines >> std::ws, line);) {
        if (line.starts_with(newMaterial)) material = trimmed(line.substr(newMaterial.size()));
        if (!lowerCase(line).starts_with("map_kd ")) continue;
        readOption(line, "-s", tilings[material].mScaling);
        readOption(line, "-o", tilings[material].mTranslation);
    }
    return tilings;
}

nlohmann::json gltfMaterialOf(const aiMaterial& given, const TextureSource& textures,
                              std::set<std::string>& unread) {
    const auto addTexture = [&](nlohmann::json& owner, const char* slot, aiTextureType type) {
        aiString name;
        if (given.GetTexture(type, 0, &name) != aiReturn_SUCCESS) return false;
        const std::optional<std::size_t> index = textures(name.C_Str(), samplerFor(given, type));
        if (index) owner[slot] = {{"index", *index}};
        return index.has_value();
    };
    const double opacity = shareOf(propertyOf(given, AI_MATKEY_OPACITY, 1.0F));
    nlohmann::json material = {{"name", given.GetName().C_Str()},
                               {"doubleSided", propertyOf(given, AI_MATKEY_TWOSIDED, false)}};
    if (opacity < 1 || given.GetTextureCount(aiTextureType_OPACITY) > 0) material["alphaMode"] = "BLEND";
    nlohmann::json pbr = {{"roughnessFactor", roughnessOf(given)},
                          {"metallicFactor", shareOf(propertyOf(given, AI_MATKEY_METALLIC_FACTOR, 0.0F))}};
    // Outside glTF, a texture stands in place of its colour.
    const aiColor3D white(1);
    pbr["baseColorFactor"] = colorOf(addTexture(pbr, "baseColorTexture", aiTextureType_DIFFUSE)
                                         ? white
                                         : propertyOf(given, AI_MATKEY_COLOR_DIFFUSE, white));
    pbr["baseColorFactor"].push_back(opacity);
    material["pbrMetallicRoughness"] = std::move(pbr);
    material["emissiveFactor"] = colorOf(addTexture(material, "emissiveTexture", aiTextureType_EMISSIVE)
                                             ? white
                                             : propertyOf(given, AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0)));
    // Blender writes an OBJ's normal map as its bump map.
    if (!addTexture(material, "normalTexture", aiTextureType_NORMALS))
        addTexture(material, "normalTexture", aiTextureType_HEIGHT);
    for (const auto& [type, what] : {std::pair{aiTextureType_SPECULAR, "specular textures"},
                                     {aiTextureType_SHININESS, "roughness textures"},
                                     {aiTextureType_DIFFUSE_ROUGHNESS, "roughness textures"},
                                     {aiTextureType_METALNESS, "metal textures"},
                                     {aiTextureType_REFLECTION, "metal textures"},
                                     {aiTextureType_AMBIENT, "occlusion textures"},
                                     {aiTextureType_DISPLACEMENT, "displacement textures"}}) {
        if (given.GetTextureCount(type) > 0) unread.insert(what);
    }
    if (hasTintedHighlight(given)) unread.insert("specular colours");
    aiString color;
    aiString alpha;
    given.GetTexture(aiTextureType_DIFFUSE, 0, &color);
    if (given.GetTexture(aiTextureType_OPACITY, 0, &alpha) == aiReturn_SUCCESS && alpha != color)
        unread.insert("opacity textures other than the colour's own alpha");
    return material;
}

}  // namespace baker
