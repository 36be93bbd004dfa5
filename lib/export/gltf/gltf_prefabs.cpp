#include "export/gltf/gltf_prefabs.hpp"

#include <fmt/format.h>

#include <cstring>

#include "source/models/materials.hpp"
#include "source/models/plain_meshes.hpp"

namespace baker {
namespace {

std::string_view accessorTypeOf(const Attribute& values) {
    constexpr std::array<std::string_view, 4> types = {"SCALAR", "VEC2", "VEC3", "VEC4"};
    return values.width <= types.size() ? types[values.width - 1] : "MAT4";
}

struct PackedVertices {
    std::vector<std::byte> bytes;
    std::size_t stride;
};

/// glTF starts each vertex on a multiple of four bytes.
template <class Stored>
PackedVertices packedAs(const Attribute& values) {
    PackedVertices packed{{}, (values.width * sizeof(Stored) + 3) / 4 * 4};
    packed.bytes.resize(packed.stride * values.count());
    constexpr float least = std::numeric_limits<Stored>::min();
    constexpr float most = std::numeric_limits<Stored>::max();
    for (std::size_t i = 0; i < values.values.size(); ++i) {
        const auto stored = static_cast<Stored>(
            std::clamp(std::round(values.values[i] * (values.isNormalized ? most : 1)), least, most));
        std::memcpy(&packed.bytes[i / values.width * packed.stride + i % values.width * sizeof stored],
                    &stored, sizeof stored);
    }
    return packed;
}

}  // namespace

std::size_t GltfPrefabs::addVertices(const Attribute& values) {
    const GltfDocument::Accessor accessor{accessorTypeOf(values), values.componentType,
                                          values.isNormalized ? R"(,"normalized":true)" : ""};
    if (values.componentType == gltfFloat)
        return document_.addAccessor(accessor, {GltfBuffer::Use::Vertices, values.width * sizeof(float)},
                                     std::as_bytes(std::span(values.values)));
    const PackedVertices packed = values.componentType == gltfByte           ? packedAs<std::int8_t>(values)
                                  : values.componentType == gltfUnsignedByte ? packedAs<std::uint8_t>(values)
                                  : values.componentType == gltfShort        ? packedAs<std::int16_t>(values)
                                                                      : packedAs<std::uint16_t>(values);
    return document_.addAccessor(accessor, {GltfBuffer::Use::Vertices, packed.stride}, packed.bytes);
}

std::size_t GltfPrefabs::accessorIndex(const Attribute& values, GltfBuffer::Use use, bool withBounds) {
    const auto [known, isNew] = accessors_.try_emplace({&values, use, withBounds});
    if (!isNew) return known->second;
    GltfDocument::Accessor accessor{accessorTypeOf(values), gltfFloat};
    if (withBounds) {
        const auto [least, most] = std::minmax_element(values.values.begin(), values.values.end());
        accessor.more = fmt::format(R"(,"min":[{}],"max":[{}])", *least, *most);
    }
    return known->second = document_.addAccessor(accessor, {use, values.width * sizeof(float)},
                                                 std::as_bytes(std::span(values.values)));
}

nlohmann::json GltfPrefabs::attributesOf(const Attributes& attributes, bool isMorphTarget) {
    Json indices = Json::object();
    for (const auto& [name, values] : attributes) {
        const bool isPosition = name == "POSITION";
        const auto [known, isNew] =
            accessors_.try_emplace({values.get(), GltfBuffer::Use::Vertices, isPosition});
        if (isNew)
            known->second = isPosition                           ? meshes_.addPositions(triplesOf(*values))
                            : name == "NORMAL" && !isMorphTarget ? meshes_.addNormals(triplesOf(*values))
                                                                 : addVertices(*values);
        indices[name] = known->second;
    }
    return indices;
}

std::size_t GltfPrefabs::textureIndex(const ModelTexture& texture) {
    Json entry = texture.fields;
    // A PNG that was made from a WebP image is far larger, and every browser reads WebP.
    const bool hasSource = texture.image && !(texture.isImageGenerated && meshes_.isCompressed());
    if (hasSource) entry["source"] = document_.imageIndex(*texture.image);
    for (const auto& [name, image] : texture.extensions) {
        if (hasPlainImages_) break;
        entry["extensions"][name]["source"] = document_.imageIndex(*image);
        document_.useExtension(name, !hasSource);
    }
    if (!texture.sampler.empty()) entry["sampler"] = document_.add("/samplers", texture.sampler);
    return document_.add("/textures", entry);
}

std::size_t GltfPrefabs::materialIndex(const Prefab& prefab, std::size_t material) {
    return indices_.of(&prefab.materials[material], [&] {
        Json entry = prefab.materials[material].json;
        visitTextures(entry, [&](const std::string& /*slot*/, Json& info) {
            const ModelTexture& texture = prefab.textures[info["index"].get<std::size_t>()];
            if (hasPlainImages_ && !texture.image) return false;
            info["index"] = indices_.of(&texture, [&] { return textureIndex(texture); });
            return true;
        });
        document_.useExtensionsOf(entry);
        return document_.add("/materials", entry);
    });
}

std::size_t GltfPrefabs::variantIndex(const std::string& name) {
    const auto [known, isNew] = variants_.try_emplace(name);
    if (isNew) known->second = document_.add("/extensions/KHR_materials_variants/variants", {{"name", name}});
    return known->second;
}

nlohmann::json GltfPrefabs::primitiveOf(const Prefab& prefab, const Primitive& primitive) {
    const bool hasTriangles = primitive.corners == 3;
    Json entry = {
        {"attributes", attributesOf(primitive.attributes, false)},
        {"indices", meshes_.addIndices(primitive.indices, hasTriangles ? GltfBuffer::Use::Indices
                                                                       : GltfBuffer::Use::OtherIndices)}};
    // glTF's mode is 0 for points, and 1 for lines.
    if (!hasTriangles) entry["mode"] = primitive.corners - 1;
    if (primitive.material) entry["material"] = materialIndex(prefab, *primitive.material);
    for (const Attributes& target : primitive.morphTargets)
        entry["targets"].push_back(attributesOf(target, true));
    // Variants are shared by name, so that one switch serves the whole scene.
    std::map<std::size_t, std::size_t> variants;
    for (const auto& [variant, material] : primitive.variantMaterials)
        variants[variantIndex(prefab.variants[variant])] = materialIndex(prefab, material);
    for (const auto& [variant, material] : variants) {
        document_.useExtension("KHR_materials_variants");
        entry["extensions"]["KHR_materials_variants"]["mappings"].push_back(
            {{"material", material}, {"variants", Json::array({variant})}});
    }
    if (!primitive.extras.empty()) entry["extras"] = primitive.extras;
    return entry;
}

std::size_t GltfPrefabs::meshIndex(const Prefab& prefab, const ModelMesh& mesh, const std::string& name) {
    return indices_.of(&mesh, [&] {
        if (!prefab.copyright.empty()) copyrights_.insert(prefab.copyright);
        Json entry = Json::object();
        if (!name.empty()) entry["name"] = name;
        for (const Primitive& primitive : mesh.primitives)
            entry["primitives"].push_back(primitiveOf(prefab, primitive));
        if (!mesh.morphWeights.empty()) entry["weights"] = mesh.morphWeights;
        if (!mesh.extras.empty()) entry["extras"] = mesh.extras;
        return document_.add("/meshes", entry);
    });
}

std::string GltfPrefabs::copyright() const { return fmt::format("{}", fmt::join(copyrights_, "\n")); }

}  // namespace baker
