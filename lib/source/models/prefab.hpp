// A model in glTF's terms and coordinates, with its data decoded. What landbake does not interpret stays
// JSON.
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "geometry/mesh.hpp"
#include "source/map/material.hpp"
#include "source/models/affine.hpp"

namespace baker {

/// The component types of glTF's accessors.
inline constexpr int gltfByte = 5120, gltfUnsignedByte = 5121, gltfShort = 5122, gltfUnsignedShort = 5123,
                     gltfUnsignedInt = 5125, gltfFloat = 5126;

/// The values of one accessor.
struct Attribute {
    std::size_t width = 1;  ///< Numbers in each element.
    std::vector<float> values;
    int componentType = gltfFloat;  ///< How to store it. Normalized values are held as fractions.
    bool isNormalized = false;
    bool isGenerated = false;  ///< The file did not have it.

    std::size_t count() const { return values.size() / width; }
    std::span<const float> at(std::size_t i) const { return std::span(values).subspan(i * width, width); }
};

using SharedAttribute = std::shared_ptr<const Attribute>;
/// By glTF's names, such as "POSITION". All have the same count.
using Attributes = std::map<std::string, SharedAttribute, std::less<>>;

inline SharedAttribute shared(Attribute attribute) {
    return std::make_shared<const Attribute>(std::move(attribute));
}

inline bool isSkinAttribute(std::string_view name) {
    return name.starts_with("JOINTS_") || name.starts_with("WEIGHTS_");
}

struct Primitive {
    Attributes attributes;               ///< There is always a POSITION.
    std::vector<std::uint32_t> indices;  ///< Never empty.
    std::size_t corners = 3;             ///< 3 for triangles, 2 for lines, and 1 for points.
    std::optional<std::size_t> material;
    std::map<std::size_t, std::size_t> variantMaterials;  ///< By the place in `Prefab::variants`.
    std::vector<Attributes> morphTargets;
    nlohmann::json extras = nlohmann::json::object();

    const Attribute& positions() const { return *attributes.find("POSITION")->second; }
};

struct ModelMesh {
    std::string name;
    std::vector<Primitive> primitives;
    std::vector<double> morphWeights;
    nlohmann::json extras = nlohmann::json::object();
};

struct ModelTexture {
    std::shared_ptr<const Texture> image;  ///< PNG or JPEG. Null where there is only one of `extensions`.
    bool isImageGenerated = false;         ///< It was made from the WebP image.
    std::map<std::string, std::shared_ptr<const Texture>> extensions;  ///< Such as "EXT_texture_webp".
    nlohmann::json sampler = nlohmann::json::object();
    nlohmann::json fields = nlohmann::json::object();  ///< Its name and extras.
};

/// Which UVs a texture takes, and their transform, with u and v as x and y.
struct UvMapping {
    std::size_t set = 0;
    Affine transform;
};

struct ModelMaterial {
    nlohmann::json json;  ///< As in glTF, with the indices of `Prefab::textures`.
    std::size_t uvSets = 0;
    std::optional<std::size_t> tangentUvSet;  ///< With one, it needs tangents that follow those UVs.

    Material plain;  ///< For FBX and OBJ, whose one set of UVs is `plainUvs`.
    UvMapping plainUvs;
    std::set<std::string> plainLosses;  ///< What `plain` lacks, such as "occlusion textures".
};

enum class ColliderShape { None, Convex, Concave };

struct NodeRole {
    bool isDrawn = true;
    ColliderShape collider = ColliderShape::None;
    std::optional<std::size_t> level;  ///< The level of detail, counted from the finest.
    std::string thing;                 ///< What the levels of one thing share.
};

struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent;  ///< It comes before its children.
    Affine local;
    /// Members of glTF that hold no index: the transform, morph weights, extras and some extensions.
    nlohmann::json fields = nlohmann::json::object();
    std::optional<std::size_t> mesh, skin, camera, light;
    std::vector<double> morphWeights;  ///< Empty to take the mesh's.
    Attributes instances;              ///< The per-instance attributes of EXT_mesh_gpu_instancing.
    std::optional<NodeRole> role;      ///< Where the file states one. Otherwise the name decides.
    bool isVisible = true;
    bool isCopied = true;  ///< False for one that is only a collider, or a coarser level.
};

struct ModelSkin {
    std::string name;
    std::vector<std::size_t> joints;
    SharedAttribute inverseBindMatrices;  ///< May be null.
};

struct AnimationChannel {
    std::size_t node;
    std::string path, interpolation;
    SharedAttribute times, values;
};

struct ModelAnimation {
    std::string name;
    std::vector<AnimationChannel> channels;
    nlohmann::json extras = nlohmann::json::object();
};

struct ModelCollider {
    IndexedMesh mesh;
    bool isConvex = true;
};

/// It stands on the origin, in metres, with Y up and its front toward +Z.
struct Prefab {
    std::string type;  ///< The anchor type or scatter type that this prefab draws.
    std::vector<ModelNode> nodes;
    std::vector<ModelMesh> meshes;
    std::vector<ModelMaterial> materials;
    std::vector<ModelTexture> textures;
    std::vector<ModelSkin> skins;
    std::vector<ModelAnimation> animations;
    std::vector<nlohmann::json> cameras, lights;
    std::vector<std::string> variants;
    std::string copyright;
    bool keepsNodes = false;  ///< True for glTF. The other formats are only ever drawn as `levels`.

    /// The artist's levels of detail, finest first, each as one mesh in its rest pose. There is at least one.
    std::vector<std::shared_ptr<const ModelMesh>> levels;
    std::vector<ModelCollider> colliders;
    std::set<std::string> unread;  ///< What the file has and this lacks, such as "other scenes".
};

}  // namespace baker
