#include "export/gltf/gltf_writer.hpp"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include "base/wording.hpp"
#include "export/gltf/gltf_copies.hpp"

namespace baker {
namespace {

using Json = nlohmann::json;

/// The quaternion of the turn about y that takes +Z to `forward`.
std::array<double, 4> rotationTo(Vec2 forward) {
    const Vec2 half = unit(forward.z >= 0 ? Vec2{forward.x, 1 + forward.z} : Vec2{1 - forward.z, forward.x});
    return {0, half.x, 0, half.z};
}

Json tripleOf(Vec3 v) { return {v.x, v.y, v.z}; }

class GltfWriter {
public:
    GltfWriter(const Scene& scene, bool isCompressed) : scene_(scene), isCompressed_(isCompressed) {}

    GltfFile write(std::string_view bakeId, const std::string& bufferName) && {
        // First, so that each has the index that it has in the scene.
        for (const SceneMesh& mesh : scene_.meshes) {
            if (mesh.model) prefabs_.meshIndex(*mesh.prefab, *mesh.model, mesh.name);
            scales_.push_back(mesh.model ? std::nullopt : meshes_.add(mesh));
        }
        if (isCompressed_ && !scene_.meshes.empty()) {
            document_.useExtension("EXT_meshopt_compression", true);
            document_.useExtension("KHR_mesh_quantization", true);
        }
        Json top = {{"name", "Land"}};
        for (const SceneNode& node : scene_.nodes) top["nodes"].push_back(addNode(node));
        for (const std::size_t skinned : std::move(copies_).finish()) top["nodes"].push_back(skinned);
        document_.add("/scenes", top);

        Json root = {{"asset",
                      {{"version", "2.0"},
                       {"generator", "landbake " LANDBAKE_VERSION},
                       {"extras", {{"bakeId", bakeId}}}}},
                     {"scene", 0}};
        if (const std::string copyright = prefabs_.copyright(); !copyright.empty())
            root["asset"]["copyright"] = copyright;
        return std::move(document_).finish(std::move(root), isCompressed_, percentEncoded(bufferName));
    }

private:
    void usePhysics() {
        document_.useExtension("OMI_physics_body");
        document_.useExtension("OMI_physics_shape");
    }

    /// Most nodes are these, and they have nothing else.
    std::size_t addCollider(const SceneNode& node, std::string_view role) {
        usePhysics();
        const std::size_t shape =
            document_.addText("/extensions/OMI_physics_shape/shapes",
                              fmt::format(FMT_COMPILE(R"({{"type":"{0}","{0}":{{"mesh":{1}}}}})"),
                                          node.isWall ? "trimesh" : "convex", *node.collider));
        return document_.addText(
            "/nodes",
            fmt::format(
                FMT_COMPILE(R"({{"name":{},"extensions":{{"OMI_physics_body":{{"{}":{{"shape":{}}}}}}}}})"),
                jsonString(node.name), role, shape));
    }

    Json solidBodyOf(std::size_t mesh) {
        usePhysics();
        const std::size_t shape = document_.add("/extensions/OMI_physics_shape/shapes",
                                                {{"type", "trimesh"}, {"trimesh", {{"mesh", mesh}}}});
        return {{"motion", {{"type", "static"}}}, {"collider", {{"shape", shape}}}};
    }

    std::size_t addNode(const SceneNode& node) {
        Json entry = {{"name", node.name}};
        if (node.placement.translation != Vec3{}) entry["translation"] = tripleOf(node.placement.translation);
        if (node.placement.forward != NodePlacement().forward)
            entry["rotation"] = rotationTo(node.placement.forward);
        if (node.mesh) entry["mesh"] = *node.mesh;
        if (node.mesh && scales_[*node.mesh]) entry["scale"] = tripleOf(*scales_[*node.mesh]);
        if (const double scale = node.placement.scale; scale != 1) entry["scale"] = {scale, scale, scale};
        if (node.solid) entry["extensions"]["OMI_physics_body"] = solidBodyOf(*node.solid);
        if (!node.extras.empty()) entry["extras"] = Json::parse(node.extras);
        addChildren(node, entry);
        for (const SceneNode& lod : node.lods) {
            document_.useExtension("MSFT_lod");
            entry["extensions"]["MSFT_lod"]["ids"].push_back(addNode(lod));
        }
        if (!node.lods.empty()) entry["extras"]["MSFT_screencoverage"] = coverageFor(node.lods.size());
        if (!node.instances.empty())
            entry["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = addInstances(node.instances);
        const std::size_t index = document_.add("/nodes", entry);
        if (!node.track.empty()) addAnimation(node, index);
        return index;
    }

    /// The colliders among them make the node one body, or one trigger.
    void addChildren(const SceneNode& node, Json& entry) {
        if (node.prefab != nullptr) entry["children"] = copies_.add(*node.prefab);
        std::vector<std::size_t> shapes;
        for (const SceneNode& child : node.children) {
            if (child.collider) shapes.push_back(addCollider(child, node.isTrigger ? "trigger" : "collider"));
            entry["children"].push_back(child.collider ? shapes.back() : addNode(child));
        }
        if (shapes.empty()) return;
        entry["extensions"]["OMI_physics_body"] =
            node.isTrigger ? Json{{"trigger", {{"nodes", shapes}}}}
                           : Json{{"motion", {{"type", node.track.empty() ? "static" : "kinematic"}}}};
    }

    void addAnimation(const SceneNode& node, std::size_t index) {
        std::vector<float> times;
        std::vector<Float3> places;
        for (const auto& [time, translation] : node.track) {
            // Times must rise as floats too.
            times.push_back(
                times.empty() ? 0
                              : std::max(static_cast<float>(time), std::nextafter(times.back(), HUGE_VALF)));
            places.push_back(toFloats(translation));
        }
        const std::size_t input = document_.addAccessor(
            {"SCALAR", gltfFloat, fmt::format(R"(,"min":[0],"max":[{}])", times.back())},
            {GltfBuffer::Use::Animation, sizeof(float)}, std::as_bytes(std::span(times)));
        const std::size_t output =
            document_.addAccessor({"VEC3", gltfFloat}, {GltfBuffer::Use::Animation, sizeof(Float3)},
                                  std::as_bytes(std::span(places)));
        const Json sampler = {{"input", input}, {"output", output}};
        const Json channel = {{"sampler", 0}, {"target", {{"node", index}, {"path", "translation"}}}};
        document_.add("/animations",
                      {{"name", safeName(node.name, scene_.conventions.nameRules, NameOf::Clip)},
                       {"samplers", Json::array({sampler})},
                       {"channels", Json::array({channel})}});
    }

    /// The share of the screen down to which each level is shown. The last is never culled.
    static std::vector<double> coverageFor(std::size_t coarserLevels) {
        std::vector<double> shares = {0.2};
        while (shares.size() < coarserLevels) shares.push_back(shares.back() / 4);
        shares.push_back(0);
        return shares;
    }

    Json addInstances(const std::vector<NodePlacement>& instances) {
        document_.useExtension("EXT_mesh_gpu_instancing", scene_.needsInstancing);
        std::vector<Float3> translations;
        std::vector<Float3> scales;
        std::vector<std::array<float, 4>> rotations;
        for (const auto& [at, forward, scale] : instances) {
            const std::array<double, 4> turn = rotationTo(forward);
            translations.push_back(toFloats(at.x, at.y, at.z));
            scales.push_back(toFloats(scale, scale, scale));
            rotations.push_back({0, static_cast<float>(turn[1]), 0, static_cast<float>(turn[3])});
        }
        const auto accessorOf = [&](const char* type, const auto& values) {
            return document_.addAccessor({type, gltfFloat}, {GltfBuffer::Use::Instances, sizeof(values[0])},
                                         std::as_bytes(std::span(values)));
        };
        Json attributes = {{"TRANSLATION", accessorOf("VEC3", translations)},
                           {"ROTATION", accessorOf("VEC4", rotations)}};
        if (std::ranges::count(instances, 1.0, &NodePlacement::scale) < std::ssize(instances))
            attributes["SCALE"] = accessorOf("VEC3", scales);
        return attributes;
    }

    const Scene& scene_;
    bool isCompressed_;
    GltfDocument document_;
    GltfMeshes meshes_{document_, scene_, isCompressed_};
    GltfPrefabs prefabs_{document_, meshes_, scene_.hasPlainImages};
    GltfCopies copies_{document_, prefabs_, scene_};
    std::vector<std::optional<Vec3>> scales_;  ///< For each mesh.
};

}  // namespace

GltfFile writeGltf(const Scene& scene, std::string_view bakeId, bool isCompressed,
                   const std::string& bufferName) {
    return GltfWriter(scene, isCompressed).write(bakeId, bufferName);
}

}  // namespace baker
