#include "source/models/vertices.hpp"

#include <meshoptimizer.h>

#include <numeric>
#include <unordered_map>

namespace baker {
namespace {

void gather(Attributes& attributes, std::span<const std::uint32_t> vertices) {
    for (auto& [name, attribute] : attributes) {
        Attribute picked{
            attribute->width, {}, attribute->componentType, attribute->isNormalized, attribute->isGenerated};
        picked.values.reserve(vertices.size() * picked.width);
        for (const std::uint32_t vertex : vertices)
            std::ranges::copy(attribute->at(vertex), std::back_inserter(picked.values));
        attribute = shared(std::move(picked));
    }
}

/// Corners for which `keyOf` gives the same share a vertex afterwards, and no others do.
template <class KeyOf>
void regroup(Primitive& primitive, const KeyOf& keyOf) {
    std::unordered_map<decltype(keyOf(0)), std::uint32_t> places;
    std::vector<std::uint32_t> vertices;
    for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
        const auto [place, isNew] =
            places.try_emplace(keyOf(corner), static_cast<std::uint32_t>(vertices.size()));
        if (isNew) vertices.push_back(primitive.indices[corner]);
        primitive.indices[corner] = place->second;
    }
    gather(primitive.attributes, vertices);
    for (Attributes& target : primitive.morphTargets) gather(target, vertices);
}

Vec3 unitOr(Vec3 v, Vec3 fallback) { return std::isnormal(dot(v, v)) ? unit(v) : fallback; }

std::array<Vec3, 3> triangleOf(const Primitive& primitive, std::size_t first) {
    const Attribute& positions = primitive.positions();
    const auto corner = [&](std::size_t i) { return vec3At(positions.at(primitive.indices[first + i])); };
    return {corner(0), corner(1), corner(2)};
}

struct FaceTangent {
    Vec3 along;  ///< The way in which u grows.
    bool isMirrored;
};

std::vector<FaceTangent> faceTangentsOf(const Primitive& primitive, const Attribute& uvs) {
    std::vector<FaceTangent> faces;
    for (std::size_t first = 0; first < primitive.indices.size(); first += 3) {
        const auto uvAt = [&](std::size_t i) {
            const std::span<const float> uv = uvs.at(primitive.indices[first + i]);
            // A normal map's green points up the image, and v runs down it.
            return Vec2{double{uv[0]}, -double{uv[1]}};
        };
        const auto [a, b, c] = triangleOf(primitive, first);
        const Vec2 toB = uvAt(1) - uvAt(0);
        const Vec2 toC = uvAt(2) - uvAt(0);
        const bool isMirrored = cross(toB, toC) < 0;
        faces.push_back({((b - a) * toC.z - (c - a) * toB.z) * (isMirrored ? -1 : 1), isMirrored});
    }
    return faces;
}

}  // namespace

void addTangents(Primitive& primitive, std::size_t uvSet) {
    const std::vector<FaceTangent> faces =
        faceTangentsOf(primitive, *primitive.attributes.at(uvSetName(uvSet)));
    regroup(primitive, [&](std::size_t corner) {
        return std::size_t{primitive.indices[corner]} * 2 + (faces[corner / 3].isMirrored ? 1 : 0);
    });
    const Attribute& normals = *primitive.attributes.at("NORMAL");
    const auto flattened = [&](Vec3 way, std::size_t vertex) {
        const Vec3 normal = vec3At(normals.at(vertex));
        return way - normal * dot(way, normal);
    };
    std::vector<FaceTangent> sums(normals.count());
    for (std::size_t corner = 0; corner < primitive.indices.size(); ++corner) {
        const std::array<Vec3, 3> points = triangleOf(primitive, corner - corner % 3);
        const Vec3 at = points[corner % 3];
        // The chord stands for the angle, since arc cosines differ between C libraries.
        const double chord =
            length(unitOr(after(points, corner % 3) - at, {}) - unitOr(before(points, corner % 3) - at, {}));
        const std::uint32_t vertex = primitive.indices[corner];
        const auto& [along, isMirrored] = faces[corner / 3];
        sums[vertex] = {sums[vertex].along + unitOr(flattened(along, vertex), {}) * chord, isMirrored};
    }
    Attribute tangents{.width = 4, .isGenerated = true};
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const Vec3 any = flattened(std::abs(normals.at(i)[0]) < 0.9F ? Vec3{1, 0, 0} : Vec3{0, 1, 0}, i);
        const auto [x, y, z] = toFloats(unitOr(sums[i].along, unit(any)));
        tangents.values.insert(tangents.values.end(), {x, y, z, sums[i].isMirrored ? -1.0F : 1.0F});
    }
    primitive.attributes["TANGENT"] = shared(std::move(tangents));
}

std::string uvSetName(std::size_t set) { return "TEXCOORD_" + std::to_string(set); }

void makeUnit(std::span<float> vector) {
    double square = 0;
    for (const float value : vector) square += double{value} * double{value};
    if (std::abs(square - 1) < 1e-5) return;
    const bool hasLength = std::isnormal(square);
    for (float& value : vector) value = hasLength ? static_cast<float>(double{value} / std::sqrt(square)) : 0;
    if (!hasLength) vector.back() = 1;
}

std::size_t bytesPerVertex(const Primitive& primitive) {
    std::size_t numbers = 0;
    for (const auto& [name, attribute] : primitive.attributes) numbers += attribute->width;
    for (const Attributes& target : primitive.morphTargets) {
        // An empty target still takes time.
        ++numbers;
        for (const auto& [name, attribute] : target) numbers += attribute->width;
    }
    return numbers * sizeof(float);
}

void compact(Primitive& primitive) {
    regroup(primitive, [&](std::size_t corner) { return primitive.indices[corner]; });
}

void weldVertices(Primitive& primitive) {
    const std::size_t rowBytes = bytesPerVertex(primitive);
    std::string rows;
    rows.reserve(rowBytes * primitive.positions().count());
    for (std::size_t i = 0, count = primitive.positions().count(); i < count; ++i) {
        for (const auto& [name, attribute] : primitive.attributes)
            rows.append(reinterpret_cast<const char*>(attribute->at(i).data()),
                        attribute->at(i).size_bytes());
    }
    std::vector<std::uint32_t>& indices = primitive.indices;
    regroup(primitive, [&](std::size_t corner) {
        return std::string_view(rows).substr(indices[corner] * rowBytes, rowBytes);
    });
    if (primitive.corners != 3) return;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(),
                                primitive.positions().count());
    compact(primitive);
}

void addFlatNormals(Primitive& triangles) {
    regroup(triangles, [](std::size_t corner) { return corner; });
    Attribute normals{.width = 3, .isGenerated = true};
    for (std::size_t first = 0; first < triangles.indices.size(); first += 3) {
        const auto [a, b, c] = triangleOf(triangles, first);
        const auto [x, y, z] = toFloats(unitOr(cross(b - a, c - a), {0, 1, 0}));
        normals.values.insert(normals.values.end(), {x, y, z, x, y, z, x, y, z});
    }
    triangles.attributes["NORMAL"] = shared(std::move(normals));
}

void completeForMaterials(Primitive& primitive, std::span<const ModelMaterial> materials,
                          ModelBudget& budget) {
    std::size_t uvSets = 0;
    std::optional<std::size_t> tangentUvSet;
    const auto addNeedsOf = [&](const ModelMaterial& material) {
        uvSets = std::max(uvSets, material.uvSets);
        if (!tangentUvSet) tangentUvSet = material.tangentUvSet;
    };
    if (primitive.material) addNeedsOf(materials[*primitive.material]);
    for (const auto& [variant, material] : primitive.variantMaterials) addNeedsOf(materials[material]);
    Attributes& attributes = primitive.attributes;
    for (std::size_t set = 0; set < uvSets; ++set) {
        if (attributes.contains(uvSetName(set))) continue;
        const std::size_t count = primitive.positions().count();
        budget.spend(count, 2 * sizeof(float));
        attributes[uvSetName(set)] =
            shared({.width = 2, .values = std::vector<float>(2 * count), .isGenerated = true});
    }
    // glTF ignores tangents that have no normals.
    if (!attributes.contains("NORMAL")) attributes.erase("TANGENT");
    if (!tangentUvSet || primitive.corners != 3 || attributes.contains("TANGENT")) return;
    budget.spend(primitive.indices.size(), bytesPerVertex(primitive));
    if (!attributes.contains("NORMAL")) addFlatNormals(primitive);
    addTangents(primitive, *tangentUvSet);
}

void normalizeSkinWeights(Primitive& primitive, ModelBudget& budget) {
    Attributes& attributes = primitive.attributes;
    std::vector<std::pair<Attribute, Attribute>> sets;
    const auto nameOf = [](const char* kind, std::size_t set) { return kind + std::to_string(set); };
    while (attributes.contains(nameOf("JOINTS_", sets.size()))) {
        budget.spend(primitive.positions().count(), 8 * sizeof(float));
        sets.emplace_back(*attributes.at(nameOf("JOINTS_", sets.size())),
                          *attributes.at(nameOf("WEIGHTS_", sets.size())));
    }
    for (std::size_t first = 0; !sets.empty() && first < sets[0].first.values.size(); first += 4) {
        double sum = 0;
        for (const auto& [joints, weights] : sets) {
            for (const float weight : weights.at(first / 4)) sum += double{std::max(weight, 0.0F)};
        }
        for (std::size_t i = 0; i < 4 * sets.size(); ++i) {
            auto& [joints, weights] = sets[i / 4];
            float& weight = weights.values[first + i % 4];
            weight = sum > 0 ? static_cast<float>(double{std::max(weight, 0.0F)} / sum)
                             : static_cast<float>(i == 0);
            if (weight == 0) joints.values[first + i % 4] = 0;
        }
    }
    for (std::size_t set = 0; set < sets.size(); ++set) {
        attributes[nameOf("JOINTS_", set)] = shared(std::move(sets[set].first));
        attributes[nameOf("WEIGHTS_", set)] = shared(std::move(sets[set].second));
    }
}

}  // namespace baker
