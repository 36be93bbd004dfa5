#include "export/gltf/gltf_meshes.hpp"

#include <fmt/compile.h>
#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

#include <limits>

#include "source/models/prefab.hpp"

namespace baker {
namespace {

using Use = GltfBuffer::Use;

/// Metres. No finer step is worth its bits.
constexpr double finestStep = 1.0 / 128;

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
    const std::size_t positions = addPositions(part.positions);
    if (part.material.empty()) {
        const auto [known, isNew] = colliderIndices_.try_emplace(part.indices);
        if (isNew) known->second = addIndices(part.indices);
        return fmt::format(FMT_COMPILE(R"({{"attributes":{{"POSITION":{}}},"indices":{}}})"), positions,
                           known->second);
    }
    std::string attributes =
        fmt::format(FMT_COMPILE(R"("POSITION":{},"NORMAL":{})"), positions, addNormals(part.normals));
    std::size_t uvs = 0;
    if (!isCompressed_) {
        uvs = document_.addAccessor({"VEC2", gltfFloat}, {Use::Vertices, sizeof(part.uvs[0])},
                                    std::as_bytes(std::span(part.uvs)));
        attributes += fmt::format(FMT_COMPILE(R"(,"TEXCOORD_0":{})"), uvs);
    }
    if (!part.blends.empty()) attributes += blendAttributes(part.blends, uvs);
    return drawnPrimitive(attributes, part.indices, part.material);
}

/// `uvs` is the accessor of TEXCOORD_0.
std::string GltfMeshes::blendAttributes(const std::vector<Blend>& blends, std::size_t uvs) {
    constexpr const char* normalized = R"(,"normalized":true)";
    if (!scene_.conventions.has(BlendsAsUvs)) {
        // Sand has what the four leave.
        std::vector<std::uint8_t> fours;
        for (const Blend& blend : blends) fours.insert(fours.end(), blend.begin(), blend.begin() + 4);
        return fmt::format(R"(,"_BLEND":{})",
                           document_.addAccessor({"VEC4", gltfUnsignedByte, normalized}, {Use::Vertices, 4},
                                                 std::as_bytes(std::span(fours))));
    }
    // glTF allows no gap in the sets, and engines keep the second for light maps.
    std::string attributes = fmt::format(R"(,"TEXCOORD_1":{})", uvs);
    for (const std::size_t first : {0U, 2U}) {
        std::vector<std::uint16_t> pairs;
        for (const Blend& blend : blends) {
            for (const std::uint8_t weight : std::span(blend).subspan(first, 2))
                pairs.push_back(static_cast<std::uint16_t>(weight * 257));
        }
        attributes += fmt::format(R"(,"TEXCOORD_{}":{})", 2 + first / 2,
                                  document_.addAccessor({"VEC2", gltfUnsignedShort, normalized},
                                                        {Use::Vertices, 4}, std::as_bytes(std::span(pairs))));
    }
    return attributes;
}

std::string GltfMeshes::drawnPrimitive(std::string_view attributes, const std::vector<std::uint32_t>& indices,
                                       const std::string& material) {
    const std::size_t accessor = addIndices(indices);
    return fmt::format(FMT_COMPILE(R"({{"attributes":{{{}}},"indices":{},"material":{}}})"), attributes,
                       accessor, materialIndex(material));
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
    std::vector<std::int8_t> packed(padded.size());
    meshopt_encodeFilterOct(packed.data(), normals.size(), 4, 8, padded.data());
    return document_.addAccessor({"VEC3", gltfByte, R"(,"normalized":true)"},
                                 {Use::Vertices, 4, "OCTAHEDRAL"}, std::as_bytes(std::span(packed)));
}

std::size_t GltfMeshes::addIndices(const std::vector<std::uint32_t>& indices, Use use) {
    // A type's largest value means "restart the strip", and is not allowed.
    if (std::ranges::max(indices) >= std::numeric_limits<std::uint16_t>::max())
        return document_.addAccessor({"SCALAR", gltfUnsignedInt}, {use, 4},
                                     std::as_bytes(std::span(indices)));
    const std::vector<std::uint16_t> shorts(indices.begin(), indices.end());
    return document_.addAccessor({"SCALAR", gltfUnsignedShort}, {use, 2}, std::as_bytes(std::span(shorts)));
}

std::size_t GltfMeshes::materialIndex(const std::string& name) {
    if (const auto known = materialIndices_.find(name); known != materialIndices_.end()) return known->second;
    const Material& material = scene_.materials.at(name);
    Json color = toLinear(material.color);
    color.push_back(material.opacity);
    Json entry = {{"name", name},
                  {"pbrMetallicRoughness",
                   {{"baseColorFactor", color},
                    {"metallicFactor", material.metallic},
                    {"roughnessFactor", material.roughness}}}};
    if (material.emissive != Material().emissive) entry["emissiveFactor"] = toLinear(material.emissive);
    if (material.alphaMode != Material().alphaMode) entry["alphaMode"] = material.alphaMode;
    return materialIndices_[name] = document_.add("/materials", entry);
}

}  // namespace baker
