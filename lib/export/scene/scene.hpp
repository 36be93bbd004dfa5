// A baked world as nodes and meshes, in glTF's right-handed coordinates but in no file format.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bake/pieces/meshes.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "export/scene/omissions.hpp"
#include "export/scene/presets.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {

struct ModelMesh;

struct SceneMesh {
    std::string name;
    std::vector<IndexedMesh> parts;  ///< Where a material has textures, its UVs count their repeats.
    bool isLand = false;  ///< Flat-shaded, with no texture, and drawn by one node that has no children.
    /// For FBX and OBJ: none, or for each part the colours of its vertices, where it has any.
    std::vector<std::vector<std::array<float, 4>>> colors;
    /// For glTF: a prefab's mesh, in place of `parts`.
    const Prefab* prefab = nullptr;
    std::shared_ptr<const ModelMesh> model;
};

/// A prefab's colours, or the land's tints.
inline bool hasVertexColors(const SceneMesh& mesh) {
    return std::ranges::any_of(mesh.colors, [](const auto& part) { return !part.empty(); }) ||
           std::ranges::any_of(mesh.parts, [](const IndexedMesh& part) { return !part.tints.empty(); });
}

/// Linear, and white for a vertex that has none.
inline std::array<float, 4> vertexColorOf(const SceneMesh& mesh, std::size_t part, std::size_t vertex) {
    if (!mesh.colors.empty() && !mesh.colors[part].empty()) return mesh.colors[part][vertex];
    if (mesh.parts[part].tints.empty()) return {1, 1, 1, 1};
    const auto [red, green, blue] = mesh.parts[part].tints[vertex];
    const auto [r, g, b] = toFloats(red / 255.0, green / 255.0, blue / 255.0);
    return {r, g, b, 1};
}

/// The weights that files hold: of grass, rock, snow and veins. Sand has what they leave.
inline std::array<std::uint8_t, 4> writtenWeightsOf(const Blend& blend) {
    return {blend[0], blend[1], blend[2], blend[3]};
}

inline bool hasAnyTexture(const Material& material) {
    return std::ranges::any_of(material.textures, [](const auto& texture) { return texture != nullptr; });
}

struct NodePlacement {
    Vec3 translation;
    Vec2 forward{0, 1};  ///< Where its +Z points.
    double scale = 1;
};

inline Vec3 turnedBy(const NodePlacement& placement, Vec3 way) {
    const auto [sine, cosine] = placement.forward;
    return {way.x * cosine + way.z * sine, way.y, way.z * cosine - way.x * sine};
}

inline Vec3 placedBy(const NodePlacement& placement, Vec3 point) {
    return turnedBy(placement, point * placement.scale) + placement.translation;
}

/// Where a node is at a time, in seconds.
struct Keyframe {
    double time = 0;
    Vec3 translation;
};

struct SceneNode {
    std::string name;
    NodePlacement placement;
    std::optional<std::size_t> mesh;  ///< Drawn.
    /// A mesh that is one shape of the parent's body. Such a node has a name and `isWall`, and nothing else.
    std::optional<std::size_t> collider;
    bool isWall = false;  ///< Its collider is not convex.
    /// A mesh of any shape that is a static body by itself, for what walks. It is not drawn.
    std::optional<std::size_t> solid;
    std::string extras;  ///< A JSON object, or empty.
    std::vector<SceneNode> children;
    std::vector<SceneNode> lods;           ///< Nodes that stand in for this one from afar, the coarsest last.
    std::vector<NodePlacement> instances;  ///< With any, the mesh is drawn at each of them instead.
    bool isLodGroup = false;               ///< Its children are one thing, from the finest to the coarsest.
    bool isTrigger = false;                ///< Its colliders stop nothing, and only sense what enters.
    std::vector<Keyframe> track;           ///< With any, it moves, and so does its body.
    const Prefab* prefab = nullptr;        ///< For glTF: one whose nodes are copied below this one.
};

struct Scene {
    std::vector<SceneNode> nodes;
    std::vector<SceneMesh> meshes;
    Materials materials;
    bool needsInstancing = false;  ///< Without it, a reader would lose more than the scatter.
    bool hasPlainImages = false;   ///< Its reader takes only PNG and JPEG.
    Conventions conventions;
    Omissions omissions;
};

/// For a format that keeps textures in files: the path of one, from the file that is being written.
using TexturePaths = std::function<std::string(const Texture&)>;

struct SceneStyle {
    Conventions conventions;
    bool isInstanced = false;  ///< Anchors are empty, and one node for each type draws them all.
    bool withGridOverlay = false;
    std::string_view family = "gltf";  ///< As in `Preset`.
    bool isPreview = false;  ///< Each prefab is one mesh with plain images, for the page's old three.js.
};

/// Places in a world's lists.
struct Selection {
    std::vector<std::uint32_t> islands, features;
};

Selection allOf(const landbake::World& world);

/// A left-handed world is mirrored in x, which Unity's importers undo.
Scene buildScene(const landbake::World& world, const Meshes& meshes, const Selection& selection,
                 const SceneStyle& style = {});

}  // namespace baker
