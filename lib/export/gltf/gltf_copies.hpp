#pragma once

#include <unordered_set>

#include "export/gltf/gltf_prefabs.hpp"

namespace baker {

/// Copies prefabs' nodes into a glTF document, with their skins, cameras, lights and animations.
class GltfCopies {
public:
    GltfCopies(GltfDocument& document, GltfPrefabs& prefabs, const Scene& scene)
        : document_(document), prefabs_(prefabs), scene_(scene) {}

    /// Gives the indices of the copy's top nodes.
    std::vector<std::size_t> add(const Prefab& prefab);

    /// Adds the animations, each of which moves every copy. Gives the nodes of the skinned meshes, which glTF
    /// wants among the scene's roots.
    std::vector<std::size_t> finish() &&;

private:
    using Json = nlohmann::json;

    /// The document's index of each of a prefab's nodes, and of the nodes that draw its mesh.
    struct Copy {
        std::vector<std::size_t> nodes;
        std::vector<std::vector<std::size_t>> drawers;
    };
    struct Copied {
        const Prefab* prefab;
        std::vector<Copy> copies;
    };

    std::string nameFor(std::string name);
    Json drawerOf(const Prefab& prefab, const ModelNode& node);
    Json entryOf(const Prefab& prefab, const ModelNode& node);
    std::vector<std::size_t> addDrawers(const Prefab& prefab, const ModelNode& node, Json& entry);
    void addSkinnedMeshes(const Prefab& prefab, Copy& copy);
    void addAnimation(const Copied& copied, const ModelAnimation& animation);

    GltfDocument& document_;
    GltfPrefabs& prefabs_;
    const Scene& scene_;
    GltfIndices indices_;
    std::unordered_set<std::string_view> sceneNames_;
    std::map<std::string, Copied> copied_;  ///< By type.
    std::vector<std::size_t> skinnedRoots_;
};

}  // namespace baker
