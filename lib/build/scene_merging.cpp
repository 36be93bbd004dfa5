#include "build/scene_merging.hpp"

#include <fmt/format.h>

#include <bit>
#include <limits>
#include <map>

#include "base/parallel.hpp"

namespace baker {
namespace {

/// Metres. A merged mesh counts from the corner of such a square, which keeps its floats exact.
constexpr double mergedSquare = 8192;
/// Floats that are rounded to these end in zeros, which compress.
constexpr float stepsInMetre = 64, stepsInNormal = 32;
/// Facets that meet share a vertex where no channel of their tints differs by more.
constexpr int sameTint = 24;
/// With no more, its indices have 16 bits.
constexpr std::size_t mostMergedVertices = std::numeric_limits<std::uint16_t>::max() - 1;

struct PlacedPart {
    IndexedMesh part;
    Vec3 origin;
};

Vec3 squareOf(Vec3 origin) {
    return {std::floor(origin.x / mergedSquare) * mergedSquare, 0,
            std::floor(origin.z / mergedSquare) * mergedSquare};
}

Float3 roundedTo(float steps, Float3 vector) {
    for (float& value : vector) value = std::floor(value * steps + 0.5F) / steps;
    return vector;
}

/// A natural coast's grain looks the same however it is laid.
bool canBeMerged(const IndexedMesh& part, const Material& material) {
    const bool isGrained = material.grain != Grain::None && !material.textures[Material::Normal] &&
                           !material.textures[Material::Emissive];
    return !hasAnyTexture(material) || (isGrained && !part.tints.empty());
}

/// Takes the parts that can be merged out of the meshes that stand, just once, at the origin of an island or
/// a feature.
std::vector<PlacedPart> takeLand(Scene& scene) {
    std::vector<PlacedPart> taken;
    for (SceneNode& owner : scene.nodes) {
        for (SceneNode& node : owner.children) {
            if (!node.mesh || !(node.name.ends_with("_surface") || node.name.ends_with("_underwater")))
                continue;
            std::vector<IndexedMesh>& parts = scene.meshes[*node.mesh].parts;
            for (IndexedMesh& part : std::exchange(parts, {})) {
                if (canBeMerged(part, scene.materials.at(part.material))) {
                    taken.push_back({std::move(part), owner.placement.translation});
                } else {
                    parts.push_back(std::move(part));
                }
            }
        }
        std::erase_if(owner.children, [&](const SceneNode& node) {
            return node.mesh && scene.meshes[*node.mesh].parts.empty() && !scene.meshes[*node.mesh].model;
        });
    }
    return taken;
}

void dropEmptyMeshes(Scene& scene) {
    std::vector<std::size_t> newIndices;
    for (SceneMesh& mesh : std::exchange(scene.meshes, {})) {
        newIndices.push_back(scene.meshes.size());
        if (mesh.model || !mesh.parts.empty()) scene.meshes.push_back(std::move(mesh));
    }
    for (std::vector pending{&scene.nodes}; !pending.empty();) {
        std::vector<SceneNode>& nodes = *pending.back();
        pending.pop_back();
        for (SceneNode& node : nodes) {
            if (node.mesh) node.mesh = newIndices[*node.mesh];
            pending.push_back(&node.children);
        }
    }
}

/// Copies triangles of a part into a mesh with fewer vertices, which counts from the corner of its square.
class Welder {
public:
    Welder(const PlacedPart& placed, bool keepsNormals)
        : from_(placed.part),
          offset_(placed.origin - squareOf(placed.origin)),
          keepsNormals_(keepsNormals),
          mesh_{placed.part.material},
          buckets_(std::bit_ceil(from_.positions.size()), none) {}

    void add(std::uint32_t vertex) {
        const Float3 position =
            toFloats(toDoubles(roundedTo(stepsInMetre, from_.positions[vertex])) + offset_);
        const Float3 normal = keepsNormals_ ? roundedTo(stepsInNormal, from_.normals[vertex]) : Float3{};
        std::uint32_t& first = buckets_[hashOf(position) & (buckets_.size() - 1)];
        for (std::uint32_t known = first; known != none; known = nextInBucket_[known]) {
            if (mesh_.positions[known] == position && (!keepsNormals_ || mesh_.normals[known] == normal) &&
                hasTintOf(known, vertex))
                return mesh_.indices.push_back(known);
        }
        nextInBucket_.push_back(std::exchange(first, static_cast<std::uint32_t>(mesh_.positions.size())));
        mesh_.indices.push_back(first);
        mesh_.positions.push_back(position);
        if (keepsNormals_) mesh_.normals.push_back(normal);
        if (!from_.tints.empty()) mesh_.tints.push_back(from_.tints[vertex]);
    }

    IndexedMesh finish() && { return std::move(mesh_); }

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    static std::size_t hashOf(const Float3& position) {
        std::size_t hash = 0;
        for (const float value : position)
            hash = (hash + std::bit_cast<std::uint32_t>(value)) * 0x9E3779B97F4A7C15U;
        return hash >> 32U;
    }

    bool hasTintOf(std::uint32_t welded, std::uint32_t vertex) const {
        return from_.tints.empty() ||
               std::ranges::equal(mesh_.tints[welded], from_.tints[vertex],
                                  [](int a, int b) { return std::abs(a - b) <= sameTint; });
    }

    const IndexedMesh& from_;
    Vec3 offset_;
    bool keepsNormals_;
    IndexedMesh mesh_;
    std::vector<std::uint32_t> buckets_, nextInBucket_;
};

/// Its facets, and its smooth triangles.
std::array<IndexedMesh, 2> weldedPartsOf(const PlacedPart& placed) {
    const IndexedMesh& part = placed.part;
    Welder facets(placed, false);
    Welder smooth(placed, true);
    for (std::size_t i = 0; i < part.indices.size(); i += 3) {
        const std::span corners = std::span(part.indices).subspan(i, 3);
        const bool isFacet = part.normals[corners[0]] == part.normals[corners[1]] &&
                             part.normals[corners[0]] == part.normals[corners[2]];
        for (const std::uint32_t corner : corners) (isFacet ? facets : smooth).add(corner);
    }
    return {std::move(facets).finish(), std::move(smooth).finish()};
}

void appendTo(IndexedMesh& whole, const IndexedMesh& part) {
    for (const std::uint32_t index : part.indices)
        whole.indices.push_back(static_cast<std::uint32_t>(whole.positions.size()) + index);
    whole.positions.insert(whole.positions.end(), part.positions.begin(), part.positions.end());
    whole.normals.insert(whole.normals.end(), part.normals.begin(), part.normals.end());
    whole.tints.insert(whole.tints.end(), part.tints.begin(), part.tints.end());
}

}  // namespace

Scene withLandMerged(Scene scene) {
    const std::vector<PlacedPart> land = takeLand(scene);
    dropEmptyMeshes(scene);
    auto welded = madeForEach(land.size(), [&](std::size_t i) { return weldedPartsOf(land[i]); });
    // The mesh that is being filled, for each square, material and set of attributes.
    std::map<std::tuple<double, double, std::string, bool, bool>, std::size_t> filling;
    for (std::size_t i = 0; i < land.size(); ++i) {
        const Vec3 square = squareOf(land[i].origin);
        for (IndexedMesh& part : welded[i]) {
            if (part.indices.empty()) continue;
            const auto [mesh, isNew] = filling.try_emplace(
                {square.x, square.z, part.material, part.normals.empty(), part.tints.empty()}, 0);
            if (!isNew && scene.meshes[mesh->second].parts[0].positions.size() + part.positions.size() <=
                              mostMergedVertices) {
                appendTo(scene.meshes[mesh->second].parts[0], part);
                continue;
            }
            mesh->second = scene.meshes.size();
            scene.nodes.push_back(
                {.placement = {square},
                 .mesh = mesh->second,
                 .extras = fmt::format(R"({{"tileSize":{}}})", scene.materials.at(part.material).tileSize)});
            scene.meshes.emplace_back().parts.push_back(std::move(part));
        }
    }
    return scene;
}

}  // namespace baker
