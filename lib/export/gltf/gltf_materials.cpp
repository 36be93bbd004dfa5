#include "export/gltf/gltf_materials.hpp"

#include <nlohmann/json.hpp>

namespace baker {

/// One that the engine takes for no command, and that no other material has.
std::string GltfMaterials::nameFor(const std::string& name) const {
    std::string safe = safeName(name, scene_.conventions.nameRules, NameOf::Material);
    while (safe != name && scene_.materials.contains(safe)) safe += "x";
    return safe;
}

std::size_t GltfMaterials::textureIndex(const Texture& image) {
    // The numbers are those of the glTF 2.0 specification.
    constexpr int linear = 9729;
    constexpr int linearMipmapLinear = 9987;
    constexpr int repeat = 10497;
    if (!sampler_)
        sampler_ = document_.add(
            "/samplers",
            {{"magFilter", linear}, {"minFilter", linearMipmapLinear}, {"wrapS", repeat}, {"wrapT", repeat}});
    const std::size_t source = document_.imageIndex(image);
    const auto [known, isNew] = textures_.try_emplace(source);
    if (isNew) known->second = document_.add("/textures", {{"sampler", *sampler_}, {"source", source}});
    return known->second;
}

std::size_t GltfMaterials::indexOf(const std::string& name) {
    using Json = nlohmann::json;
    constexpr std::array<const char*, Material::SlotCount> slots = {"/pbrMetallicRoughness/baseColorTexture",
                                                                    "/normalTexture", "/emissiveTexture"};
    if (const auto known = indices_.find(name); known != indices_.end()) return known->second;
    const Material& material = scene_.materials.at(name);
    Json color = toLinear(material.color);
    color.push_back(material.opacity);
    Json entry = {{"name", nameFor(name)},
                  {"pbrMetallicRoughness",
                   {{"baseColorFactor", color},
                    {"metallicFactor", material.metallic},
                    {"roughnessFactor", material.roughness}}}};
    if (material.emissive != Material().emissive) entry["emissiveFactor"] = toLinear(material.emissive);
    if (material.alphaMode != Material().alphaMode) entry["alphaMode"] = material.alphaMode;
    if (scene_.conventions.has(SrgbColors)) entry["extras"]["hasSrgbColors"] = true;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (material.textures[slot])
            entry[Json::json_pointer(slots[slot])]["index"] = textureIndex(*material.textures[slot]);
    }
    return indices_[name] = document_.add("/materials", entry);
}

}  // namespace baker
