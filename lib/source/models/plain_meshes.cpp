#include "source/models/plain_meshes.hpp"

#include <meshoptimizer.h>

#include "source/models/vertices.hpp"

namespace baker {
namespace {

UvMapping plainUvMappingOf(const Primitive& primitive, const Prefab& prefab) {
    return primitive.material ? prefab.materials[*primitive.material].plainUvs : UvMapping();
}

std::vector<std::array<float, 2>> plainUvsOf(const Primitive& primitive, const UvMapping& mapping) {
    std::vector<std::array<float, 2>> uvs(primitive.positions().count());
    const auto given = primitive.attributes.find(uvSetName(mapping.set));
    for (std::size_t i = 0; given != primitive.attributes.end() && i < uvs.size(); ++i) {
        const std::span<const float> uv = given->second->at(i);
        const Vec3 moved = mapping.transform.ofPoint({double{uv[0]}, double{uv[1]}, 0});
        uvs[i] = toFloats(moved.x, moved.y);
    }
    return uvs;
}

std::vector<std::array<float, 4>> plainColorsOf(const Primitive& primitive) {
    const auto given = primitive.attributes.find("COLOR_0");
    if (given == primitive.attributes.end()) return {};
    std::vector<std::array<float, 4>> colors(given->second->count(), {1, 1, 1, 1});
    for (std::size_t i = 0; i < colors.size(); ++i)
        std::ranges::copy(given->second->at(i), colors[i].begin());
    return colors;
}

/// Empty for one that is kept.
std::string_view plainLossOf(const std::string& attribute, const UvMapping& mapping) {
    if (attribute == "TANGENT") return "tangents";
    if (attribute.starts_with('_')) return "custom attributes";
    if (attribute.starts_with("COLOR_") && attribute != "COLOR_0") return "further vertex colours";
    return attribute.starts_with("TEXCOORD_") && attribute != uvSetName(mapping.set) ? "further UV sets" : "";
}

}  // namespace

std::vector<Float3> triplesOf(const Attribute& attribute) {
    std::vector<Float3> triples(attribute.count());
    for (std::size_t i = 0; i < triples.size(); ++i) std::ranges::copy(attribute.at(i), triples[i].begin());
    return triples;
}

std::size_t triangleCount(const ModelMesh& mesh) {
    std::size_t count = 0;
    for (const Primitive& primitive : mesh.primitives)
        count += primitive.corners == 3 ? primitive.indices.size() / 3 : 0;
    return count;
}

std::vector<IndexedMesh> bareTrianglesOf(const ModelMesh& mesh) {
    std::vector<IndexedMesh> parts;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.corners == 3)
            parts.push_back({.positions = triplesOf(primitive.positions()), .indices = primitive.indices});
    }
    return parts;
}

PlainMesh plainMeshOf(const ModelMesh& mesh, const Prefab& prefab) {
    PlainMesh plain;
    for (Primitive primitive : mesh.primitives) {
        if (primitive.corners != 3) continue;
        if (!primitive.attributes.contains("NORMAL")) addFlatNormals(primitive);
        const ModelMaterial* material = primitive.material ? &prefab.materials[*primitive.material] : nullptr;
        const std::string name = material != nullptr ? material->json.at("name").get<std::string>()
                                                     : prefab.type + "_DefaultMaterial";
        plain.materials[name] =
            material != nullptr ? material->plain : Material{.color = {1, 1, 1}, .roughness = 1};
        plain.colors.push_back(plainColorsOf(primitive));
        plain.parts.push_back(
            {name, triplesOf(primitive.positions()), triplesOf(*primitive.attributes.at("NORMAL")),
             plainUvsOf(primitive, plainUvMappingOf(primitive, prefab)), primitive.indices});
    }
    return plain;
}

std::set<std::string> plainLossesOf(const ModelMesh& mesh, const Prefab& prefab) {
    std::set<std::string> losses;
    std::set<std::size_t> materials;
    for (const Primitive& primitive : mesh.primitives) {
        if (primitive.corners != 3) losses.insert("lines and points");
        if (!primitive.variantMaterials.empty()) losses.insert("material variants");
        if (primitive.material) materials.insert(*primitive.material);
        for (const auto& [name, attribute] : primitive.attributes) {
            const std::string_view loss = plainLossOf(name, plainUvMappingOf(primitive, prefab));
            if (!loss.empty() && !attribute->isGenerated) losses.emplace(loss);
        }
    }
    for (const std::size_t material : materials)
        losses.insert(prefab.materials[material].plainLosses.begin(),
                      prefab.materials[material].plainLosses.end());
    return losses;
}

SimplifiedMesh simplifiedMesh(const ModelMesh& mesh, double share) {
    // As a share of the primitive's size.
    constexpr float mostError = 0.05F;
    SimplifiedMesh coarse{mesh};
    for (Primitive& primitive : coarse.mesh.primitives) {
        if (primitive.corners != 3) continue;
        const float* positions = primitive.positions().values.data();
        const std::size_t count = primitive.positions().count();
        std::vector<std::uint32_t> indices(primitive.indices.size());
        float error = 0;
        indices.resize(meshopt_simplify(indices.data(), primitive.indices.data(), indices.size(), positions,
                                        count, sizeof(Float3),
                                        static_cast<std::size_t>(share * static_cast<double>(indices.size())),
                                        mostError, meshopt_SimplifyLockBorder, &error));
        if (indices.empty()) continue;
        const double metres{error * meshopt_simplifyScale(positions, count, sizeof(Float3))};
        coarse.error = std::max(coarse.error, std::ceil(1000 * metres) / 1000);
        primitive.indices = std::move(indices);
        weldVertices(primitive);
    }
    return coarse;
}

}  // namespace baker
