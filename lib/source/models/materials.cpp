#include "source/models/materials.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "source/models/images.hpp"

namespace baker {
namespace {

constexpr std::string_view specularGlossiness = "KHR_materials_pbrSpecularGlossiness";

UvMapping uvMappingOf(const GltfEntry& info) {
    const GltfEntry transform = info.extension("KHR_texture_transform");
    const std::size_t set = transform["texCoord"].whole(info["texCoord"].whole(0));
    checkModelLimit(set + 1, limit::prefabUvSets, "sets of UVs");
    const std::vector<double> offset = transform["offset"].numbers({0, 0});
    const std::vector<double> scale = transform["scale"].numbers({1, 1});
    const double angle = transform["rotation"].number(0);
    return {set,
            {.x = Vec3{std::cos(angle), -std::sin(angle), 0} * scale[0],
             .y = Vec3{std::sin(angle), std::cos(angle), 0} * scale[1],
             .origin = {offset[0], offset[1], 0}}};
}

bool isSameMapping(const UvMapping& a, const UvMapping& b) {
    return a.set == b.set && a.transform.x == b.transform.x && a.transform.y == b.transform.y &&
           a.transform.origin == b.transform.origin;
}

std::vector<double> sharesOf(const GltfEntry& factors, std::vector<double> fallback) {
    std::vector<double> shares = factors.numbers(std::move(fallback));
    for (double& share : shares) share = std::clamp(share, 0.0, 1.0);
    return shares;
}

/// Leaves out members that glTF does not have, which its validator warns of.
nlohmann::json checkedMaterial(const GltfEntry& given) {
    nlohmann::json material = given.only({"normalTexture", "occlusionTexture", "emissiveTexture", "extras"});
    material["name"] = given["name"].text();
    if (const GltfEntry pbr = given["pbrMetallicRoughness"]) {
        nlohmann::json& kept = material["pbrMetallicRoughness"] =
            pbr.only({"baseColorTexture", "metallicRoughnessTexture", "extras"});
        if (pbr["baseColorFactor"]) kept["baseColorFactor"] = sharesOf(pbr["baseColorFactor"], {1, 1, 1, 1});
        for (const char* factor : {"metallicFactor", "roughnessFactor"}) {
            if (pbr[factor]) kept[factor] = std::clamp(pbr[factor].number(1), 0.0, 1.0);
        }
    }
    if (given["emissiveFactor"]) material["emissiveFactor"] = sharesOf(given["emissiveFactor"], {0, 0, 0});
    if (given["doubleSided"].flag(false)) material["doubleSided"] = true;
    const std::string mode = given["alphaMode"].text();
    if (mode == "BLEND" || mode == "MASK") material["alphaMode"] = mode;
    if (mode == "MASK") material["alphaCutoff"] = std::max(0.0, given["alphaCutoff"].number(0.5));
    for (const std::string& name : given["extensions"].keys()) {
        // These two hold indices into other arrays of the file.
        if (name != "MSFT_lod" && name != "KHR_xmp_json_ld" && given.extension(name))
            material["extensions"][name] = given.extension(name).copy();
    }
    return material;
}

std::array<double, 3> srgbOf(const std::vector<double>& linear) {
    return {toSrgb(linear[0]), toSrgb(linear[1]), toSrgb(linear[2])};
}

void addPlainTextures(ModelMaterial& material, const std::array<GltfEntry, Material::SlotCount>& slots,
                      std::span<const ModelTexture> textures) {
    constexpr int nearest = 9728;
    constexpr int repeat = 10497;
    std::optional<UvMapping> uvs;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (!slots[slot]) continue;
        const ModelTexture& texture = textures[slots[slot]["index"].whole()];
        material.plain.textures[slot] = texture.image;
        if (!texture.image) material.plainLosses.insert("KTX2 or AVIF textures");
        if (texture.sampler.value("magFilter", 0) == nearest ||
            texture.sampler.value("wrapS", repeat) != repeat ||
            texture.sampler.value("wrapT", repeat) != repeat)
            material.plainLosses.insert("texture sampling");
        if (!uvs) uvs = uvMappingOf(slots[slot]);
        if (!isSameMapping(*uvs, uvMappingOf(slots[slot])))
            material.plainLosses.insert("separate UVs for each texture");
    }
    material.plainUvs = uvs.value_or(UvMapping());
}

void addPlainForm(ModelMaterial& material, const GltfEntry& checked, std::span<const ModelTexture> textures) {
    const GltfEntry pbr = checked["pbrMetallicRoughness"];
    const GltfEntry glossy = checked.extension(specularGlossiness);
    const std::vector<double> color =
        sharesOf(glossy ? glossy["diffuseFactor"] : pbr["baseColorFactor"], {1, 1, 1, 1});
    const std::string mode = checked["alphaMode"].text("OPAQUE");
    material.plain = {.color = srgbOf(color),
                      .roughness = pbr["roughnessFactor"].number(1),
                      .metallic = glossy ? 0 : pbr["metallicFactor"].number(1),
                      .opacity = mode == "OPAQUE" ? 1 : color[3],
                      .emissive = srgbOf(checked["emissiveFactor"].numbers({0, 0, 0})),
                      .alphaMode = mode};
    addPlainTextures(material,
                     {glossy ? glossy["diffuseTexture"] : pbr["baseColorTexture"], checked["normalTexture"],
                      checked["emissiveTexture"]},
                     textures);
    for (const auto& [entry, loss] :
         {std::pair{pbr["metallicRoughnessTexture"], "metal and roughness textures"},
          {checked["occlusionTexture"], "occlusion textures"},
          {checked["alphaCutoff"], "alpha cutoffs"},
          {checked["doubleSided"], "back faces"}}) {
        if (entry) material.plainLosses.insert(loss);
    }
    if (checked["normalTexture"]["scale"].number(1) != 1) material.plainLosses.insert("normal map strength");
    for (const std::string& name : checked["extensions"].keys())
        material.plainLosses.insert(printable(shortened(name)));
}

/// An extension may give a texture any name, and may end the name of something else in "Texture".
bool isTextureSlot(const std::string& key, const nlohmann::json& value, bool isInExtension) {
    if (!isInExtension) return key.ends_with("Texture");
    const std::string name = lowerCase(key);
    return value.contains("index") &&
           (value.contains("texCoord") || name.find("tex") != std::string::npos || name.ends_with("map"));
}

void visitTexturesIn(nlohmann::json& owner, bool isInExtension, const TextureVisitor& visit) {
    for (auto member = owner.begin(); member != owner.end();) {
        const std::string key = owner.is_object() ? member.key() : "";
        const bool isTexture = isTextureSlot(key, *member, isInExtension);
        if (!isTexture && key != "extras" && member->is_structured())
            visitTexturesIn(*member, isInExtension || key == "extensions", visit);
        member = isTexture && !visit(key, *member) ? owner.erase(member) : std::next(member);
    }
}

}  // namespace

void visitTextures(nlohmann::json& material, const TextureVisitor& visit) {
    visitTexturesIn(material, false, visit);
}

ModelMaterial modelMaterialOf(const GltfEntry& given, std::span<const ModelTexture> textures) {
    ModelMaterial material{checkedMaterial(given)};
    visitTextures(material.json, [&](const std::string& slot, nlohmann::json& value) {
        const GltfEntry info(&value, fmt::format("{}, at {}", given.pointer(), printable(shortened(slot))));
        const std::size_t index = info["index"].whole();
        if (index >= textures.size()) info["index"].fail("names no texture");
        const std::size_t set = uvMappingOf(info).set;
        if (!hasImage(textures[index])) return false;
        value["index"] = index;
        material.uvSets = std::max(material.uvSets, set + 1);
        if (slot == "normalTexture" || (slot.ends_with("NormalTexture") && !material.tangentUvSet))
            material.tangentUvSet = set;
        return true;
    });
    const GltfEntry checked(&material.json, given.pointer());
    if (checked.extension("KHR_materials_anisotropy") && !material.tangentUvSet) {
        material.tangentUvSet = 0;
        material.uvSets = std::max<std::size_t>(material.uvSets, 1);
    }
    addPlainForm(material, checked, textures);
    return material;
}

}  // namespace baker
