#include "export/gltf/gltf_meshes.hpp"

#include <fmt/compile.h>
#include <meshoptimizer.h>

#include <limits>

#include "export/gltf/tangents.hpp"
#include "source/models/prefab.hpp"

namespace baker {
namespace {

using Use = GltfBuffer::Use;

constexpr const char* normalizedFlag = R"(,"normalized":true)";

/// To a repeat of a texture, in a compressed scene. The floats then end in zeros, which take no room.
constexpr float uvSteps = 2048;

/// Powers of two, so that scaling back is exact. All parts share them, so a vertex on a border between two
/// falls on the same point in both, and no gap opens.
Vec3 latticeStepFor(const SceneMesh& mesh) {
    double across = 0;
    double up = 0;
    for (const IndexedMesh& part : mesh.parts) {
        for (const auto& [x, y, z] : part.positions) {
            across = std::max({across, std::abs(double{x}), std::abs(double{z})});
            up = std::max(up, std::abs(double{y}));
        }
    }
    const auto stepFor = [](double reach) {
        double step = finestStep;
        while (reach / step > std::numeric_limits<std::int16_t>::max()) step *= 2;
        return step;
    };
    return {stepFor(across), stepFor(up), stepFor(across)};
}

template <class Vertex>
GltfDocument::Accessor positionAccessor(const std::vector<Vertex>& positions, int componentType) {
    Vertex min = positions.front();
    Vertex max = min;
    for (const Vertex& vertex : positions) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            min[axis] = std::min(min[axis], vertex[axis]);
            max[axis] = std::max(max[axis], vertex[axis]);
        }
    }
    return {"VEC3", componentType,
            fmt::format(FMT_COMPILE(R"(,"min":[{},{},{}],"max":[{},{},{}])"), min[0], min[1], min[2], max[0],
                        max[1], max[2])};
}

/// Bits for each of a position's numbers, which share an exponent. Sixteen compress best, but far from the
/// origin they would make steps coarser than `finestStep`. Only the position counts, so meshes that share it
/// still meet.
int bitsFor(const Float3& position) {
    const float reach = std::max({std::abs(position[0]), std::abs(position[1]), std::abs(position[2]), 1.0F});
    return std::clamp(std::ilogb(double{reach} / finestStep) + 2, 16, 23);
}

std::vector<std::array<std::uint8_t, 4>> colorsOf(const std::vector<Tint>& tints, bool inSrgb) {
    std::array<std::uint8_t, 256> codes{};
    for (std::size_t i = 0; i < codes.size(); ++i) {
        const double linear = static_cast<double>(i) / 255;
        codes[i] = static_cast<std::uint8_t>(std::lround(255 * (inSrgb ? toSrgb(linear) : linear)));
    }
    std::vector<std::array<std::uint8_t, 4>> colors;
    colors.reserve(tints.size());
    for (const auto& [red, green, blue] : tints)
        colors.push_back({codes[red], codes[green], codes[blue], 255});
    return colors;
}

}  // namespace

std::optional<Vec3> GltfMeshes::add(const SceneMesh& mesh) {
    const std::optional<Vec3> step =
        isCompressed_ && mesh.isLand ? std::optional(latticeStepFor(mesh)) : std::nullopt;
    std::string primitives;
    for (const IndexedMesh& part : mesh.parts)
        primitives.append(primitives.empty() ? "" : ",")
            .append(step ? latticePrimitiveOf(part, *step) : primitiveOf(part));
    document_.addText("/meshes", fmt::format(FMT_COMPILE(R"({{"name":{},"primitives":[{}]}})"),
                                             jsonString(mesh.name), primitives));
    return step;
}

std::string GltfMeshes::primitiveOf(const IndexedMesh& part) {
    if (part.material.empty()) return colliderPrimitiveOf(part);
    if (!scene_.materials.at(part.material).textures[Material::Normal])
        return drawnPrimitive(attributesOf(part), part.indices, part.material);
    const auto [mesh, tangents] = withTangents(part);
    std::string attributes = attributesOf(mesh);
    attributes += fmt::format(R"(,"TANGENT":{})", addTangentValues(tangents));
    return drawnPrimitive(attributes, mesh.indices, mesh.material);
}

std::string GltfMeshes::colliderPrimitiveOf(const IndexedMesh& part) {
    const std::size_t positions = addPositions(part.positions);
    const auto [known, isNew] = colliderIndices_.try_emplace(part.indices);
    if (isNew) known->second = addIndices(part.indices);
    return fmt::format(FMT_COMPILE(R"({{"attributes":{{"POSITION":{}}},"indices":{}}})"), positions,
                       known->second);
}

std::string GltfMeshes::attributesOf(const IndexedMesh& part) {
    std::string attributes = fmt::format(FMT_COMPILE(R"("POSITION":{})"), addPositions(part.positions));
    // glTF allows no empty accessor.
    if (!part.normals.empty())
        attributes += fmt::format(FMT_COMPILE(R"(,"NORMAL":{})"), addNormals(part.normals));
    std::size_t uvs = 0;
    if (!part.uvs.empty() && (!isCompressed_ || hasAnyTexture(scene_.materials.at(part.material)))) {
        uvs = addUvs(part.uvs);
        attributes += fmt::format(FMT_COMPILE(R"(,"TEXCOORD_0":{})"), uvs);
    }
    if (!part.tints.empty())
        attributes += fmt::format(R"(,"COLOR_0":{})",
                                  addFractions(colorsOf(part.tints, scene_.conventions.has(SrgbColors))));
    if (!part.blends.empty()) attributes += blendAttributes(part.blends, uvs);
    return attributes;
}

/// `uvs` is the accessor of TEXCOORD_0.
std::string GltfMeshes::blendAttributes(const std::vector<Blend>& blends, std::size_t uvs) {
    std::vector<std::array<std::uint8_t, 4>> weights(blends.size());
    std::ranges::transform(blends, weights.begin(), writtenWeightsOf);
    if (!scene_.conventions.has(BlendsAsUvs)) return fmt::format(R"(,"_BLEND":{})", addFractions(weights));
    // glTF allows no gap in the sets, and engines keep the second for light maps.
    std::string attributes = fmt::format(R"(,"TEXCOORD_1":{})", uvs);
    for (const std::size_t first : {0U, 2U}) {
        std::vector<std::uint16_t> pairs;
        for (const auto& four : weights) {
            for (const std::uint8_t weight : std::span(four).subspan(first, 2))
                pairs.push_back(static_cast<std::uint16_t>(weight * 257));
        }
        attributes += fmt::format(R"(,"TEXCOORD_{}":{})", 2 + first / 2,
                                  document_.addAccessor({"VEC2", gltfUnsignedShort, normalizedFlag},
                                                        {Use::Vertices, 4}, std::as_bytes(std::span(pairs))));
    }
    return attributes;
}

std::string GltfMeshes::drawnPrimitive(std::string_view attributes, const std::vector<std::uint32_t>& indices,
                                       const std::string& material) {
    const std::size_t accessor = addIndices(indices);
    return fmt::format(FMT_COMPILE(R"({{"attributes":{{{}}},"indices":{},"material":{}}})"), attributes,
                       accessor, materials_.indexOf(material));
}

/// With no normals, glTF shades each triangle flat, as the land is anyway. Its vertices then weld, and are
/// far fewer.
std::string GltfMeshes::latticePrimitiveOf(const IndexedMesh& part, Vec3 step) {
    const LatticeMesh lattice = onLattice(part, step);
    const std::size_t positions = document_.addAccessor(positionAccessor(lattice.positions, gltfShort),
                                                        {Use::Vertices, sizeof(lattice.positions[0])},
                                                        std::as_bytes(std::span(lattice.positions)));
    return drawnPrimitive(fmt::format(FMT_COMPILE(R"("POSITION":{})"), positions), lattice.indices,
                          part.material);
}

std::size_t GltfMeshes::addPositions(const std::vector<Float3>& positions) {
    if (!isCompressed_)
        return document_.addAccessor(positionAccessor(positions, gltfFloat), {Use::Vertices, sizeof(Float3)},
                                     std::as_bytes(std::span(positions)));
    // Floats with few bits compress as whole numbers do, and their nodes need no scale.
    std::vector<Float3> stored(positions.size());
    for (std::size_t i = 0; i < positions.size(); ++i) {
#if MESHOPTIMIZER_VERSION < 220
        meshopt_encodeFilterExp(&stored[i], 1, sizeof(Float3), bitsFor(positions[i]), positions[i].data());
#else
        meshopt_encodeFilterExp(&stored[i], 1, sizeof(Float3), bitsFor(positions[i]), positions[i].data(),
                                meshopt_EncodeExpSharedVector);
#endif
    }
    std::vector<Float3> decoded = stored;
    meshopt_decodeFilterExp(decoded.data(), decoded.size(), sizeof(Float3));
    return document_.addAccessor(positionAccessor(decoded, gltfFloat),
                                 {Use::Vertices, sizeof(Float3), "EXPONENTIAL"},
                                 std::as_bytes(std::span(stored)));
}

std::size_t GltfMeshes::addNormals(const std::vector<Float3>& normals) {
    if (!isCompressed_)
        return document_.addAccessor({"VEC3", gltfFloat}, {Use::Vertices, sizeof(Float3)},
                                     std::as_bytes(std::span(normals)));
    std::vector<float> padded;
    for (const auto& [x, y, z] : normals) padded.insert(padded.end(), {x, y, z, 0});
    return addOctahedral("VEC3", padded);
}

std::size_t GltfMeshes::addTangentValues(const std::vector<float>& tangents) {
    if (isCompressed_) return addOctahedral("VEC4", tangents);
    return document_.addAccessor({"VEC4", gltfFloat}, {Use::Vertices, 4 * sizeof(float)},
                                 std::as_bytes(std::span(tangents)));
}

/// Each four numbers are a unit vector, and then a sign or padding.
std::size_t GltfMeshes::addOctahedral(std::string_view type, const std::vector<float>& fours) {
    std::vector<std::int8_t> packed(fours.size());
    meshopt_encodeFilterOct(packed.data(), fours.size() / 4, 4, 8, fours.data());
    return document_.addAccessor({type, gltfByte, normalizedFlag}, {Use::Vertices, 4, "OCTAHEDRAL"},
                                 std::as_bytes(std::span(packed)));
}

std::size_t GltfMeshes::addUvs(const std::vector<std::array<float, 2>>& uvs) {
    std::vector<std::array<float, 2>> rounded(isCompressed_ ? uvs.size() : 0);
    for (std::size_t i = 0; i < rounded.size(); ++i)
        rounded[i] = {std::round(uvs[i][0] * uvSteps) / uvSteps, std::round(uvs[i][1] * uvSteps) / uvSteps};
    return document_.addAccessor({"VEC2", gltfFloat}, {Use::Vertices, sizeof(uvs[0])},
                                 std::as_bytes(std::span(isCompressed_ ? std::as_const(rounded) : uvs)));
}

std::size_t GltfMeshes::addFractions(const std::vector<std::array<std::uint8_t, 4>>& bytes) {
    return document_.addAccessor({"VEC4", gltfUnsignedByte, normalizedFlag}, {Use::Vertices, 4},
                                 std::as_bytes(std::span(bytes)));
}

std::size_t GltfMeshes::addIndices(const std::vector<std::uint32_t>& indices, Use use) {
    // A type's largest value means "restart the strip", and is not allowed.
    if (std::ranges::max(indices) >= std::numeric_limits<std::uint16_t>::max())
        return document_.addAccessor({"SCALAR", gltfUnsignedInt}, {use, 4},
                                     std::as_bytes(std::span(indices)));
    const std::vector<std::uint16_t> shorts(indices.begin(), indices.end());
    return document_.addAccessor({"SCALAR", gltfUnsignedShort}, {use, 2}, std::as_bytes(std::span(shorts)));
}

}  // namespace baker
