// A baked world as nodes and meshes, in glTF's right-handed coordinates but in no file format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/baked.hpp"
#include "writers/indexed_mesh.hpp"

namespace baker {

struct SceneMesh {
    std::string name;
    std::vector<IndexedMesh> parts;
};

struct SceneNode {
    std::string name;
    Vec3 translation;
    Vec2 forward{0, 1};                   ///< Where its +Z points.
    std::optional<std::size_t> mesh;      ///< Drawn.
    std::optional<std::size_t> collider;  ///< A convex mesh that is one shape of the parent's static body.
    std::string extras;                   ///< A JSON object, or empty.
    std::vector<SceneNode> children;
};

struct Scene {
    std::vector<SceneNode> islands;
    std::vector<SceneMesh> meshes;
    std::map<std::string, Material, std::less<>> materials;
};

/// A left-handed map is mirrored in x, which Unity's importers undo.
Scene buildScene(const Map& map, const BakedWorld& world);

}  // namespace baker
