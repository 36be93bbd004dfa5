#include "writers/glb_writer.hpp"

#include <nlohmann/json.hpp>

#include "writers/gltf_document.hpp"

namespace baker {
namespace {

using Json = nlohmann::json;

/// glTF's colours are linear. Rounding hides the last digits, in which C libraries differ.
double toLinear(double srgb) {
    const double linear = srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4);
    return std::round(linear * 1e5) / 1e5;
}

/// The quaternion of the turn about y that takes +Z to `forward`.
Json rotationTo(Vec2 forward) {
    const Vec2 half = unit(forward.z >= 0 ? Vec2{forward.x, 1 + forward.z} : Vec2{1 - forward.z, forward.x});
    return {0, half.x, 0, half.z};
}

class GlbWriter {
public:
    explicit GlbWriter(const Scene& scene) : scene_(scene) {}

    std::string write(std::string_view bakeId) && {
        for (const SceneMesh& mesh : scene_.meshes) addMesh(mesh);
        Json top = {{"name", "Land"}};
        for (const SceneNode& island : scene_.islands) top["nodes"].push_back(addNode(island));
        document_.add("/scenes", top);

        Json root = {{"asset",
                      {{"version", "2.0"},
                       {"generator", "landbake " LANDBAKE_VERSION},
                       {"extras", {{"bakeId", bakeId}}}}},
                     {"scene", 0}};
        if (hasColliders_) root["extensionsUsed"] = {"OMI_physics_body", "OMI_physics_shape"};
        return std::move(document_).toGlb(std::move(root));
    }

private:
    std::size_t materialIndex(const std::string& name) {
        if (const auto known = materials_.find(name); known != materials_.end()) return known->second;
        const auto& [color, roughness] = scene_.materials.at(name);
        const Json surface = {
            {"baseColorFactor", {toLinear(color[0]), toLinear(color[1]), toLinear(color[2]), 1}},
            {"metallicFactor", 0},
            {"roughnessFactor", roughness}};
        return materials_[name] =
                   document_.add("/materials", {{"name", name}, {"pbrMetallicRoughness", surface}});
    }

    /// Prisms with as many corners have the same indices, and a map has thousands of them.
    std::size_t sharedIndices(const std::vector<std::uint32_t>& indices) {
        const auto [known, isNew] = colliderIndices_.try_emplace(indices);
        if (isNew) known->second = document_.addIndices(indices);
        return known->second;
    }

    void addMesh(const SceneMesh& mesh) {
        Json primitives;
        for (const IndexedMesh& part : mesh.parts) {
            Json& primitive = primitives.emplace_back();
            primitive["attributes"]["POSITION"] = document_.addPositions(part.positions);
            if (part.material.empty()) {
                primitive["indices"] = sharedIndices(part.indices);
                continue;
            }
            primitive["attributes"]["NORMAL"] = document_.addNormals(part.normals);
            primitive["attributes"]["TEXCOORD_0"] = document_.addUvs(part.uvs);
            primitive["indices"] = document_.addIndices(part.indices);
            primitive["material"] = materialIndex(part.material);
        }
        document_.add("/meshes", {{"name", mesh.name}, {"primitives", std::move(primitives)}});
    }

    std::size_t addNode(const SceneNode& node) {
        Json entry = {{"name", node.name}};
        if (node.translation != Vec3{})
            entry["translation"] = {node.translation.x, node.translation.y, node.translation.z};
        if (node.forward != Vec2{0, 1}) entry["rotation"] = rotationTo(node.forward);
        if (node.mesh) entry["mesh"] = *node.mesh;
        if (!node.extras.empty()) entry["extras"] = Json::parse(node.extras);
        if (node.collider) {
            hasColliders_ = true;
            entry["extensions"]["OMI_physics_body"]["collider"]["shape"] =
                document_.add("/extensions/OMI_physics_shape/shapes",
                              {{"type", "convex"}, {"convex", {{"mesh", *node.collider}}}});
        }
        for (const SceneNode& child : node.children) {
            entry["children"].push_back(addNode(child));
            if (child.collider) entry["extensions"]["OMI_physics_body"]["motion"]["type"] = "static";
        }
        return document_.add("/nodes", entry);
    }

    const Scene& scene_;
    GltfDocument document_;
    std::map<std::string, std::size_t> materials_;
    std::map<std::vector<std::uint32_t>, std::size_t> colliderIndices_;
    bool hasColliders_ = false;
};

}  // namespace

std::string writeGlb(const Scene& scene, std::string_view bakeId) { return GlbWriter(scene).write(bakeId); }

}  // namespace baker
