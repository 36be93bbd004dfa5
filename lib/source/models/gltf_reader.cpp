#include "source/models/gltf_reader.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "source/models/gltf_nodes.hpp"
#include "source/models/gltf_textures.hpp"
#include "source/models/materials.hpp"

namespace baker {
namespace {

bool isReadExtension(std::string_view name) {
    constexpr std::array<std::string_view, 16> names = {
        "EXT_mesh_gpu_instancing",    "EXT_meshopt_compression",
        "EXT_texture_avif",           "EXT_texture_webp",
        "KHR_draco_mesh_compression", "KHR_lights_punctual",
        "KHR_materials_variants",     "KHR_mesh_quantization",
        "KHR_node_hoverability",      "KHR_node_selectability",
        "KHR_node_visibility",        "KHR_texture_basisu",
        "KHR_texture_transform",      "MSFT_lod",
        "OMI_physics_body",           "OMI_physics_shape"};
    return std::ranges::count(names, name) > 0;
}

/// A material's extensions are carried whole, known or not. Any other may hold indices that would go stale.
void checkExtensions(const GltfEntry& root, Prefab& prefab) {
    std::set<std::string> carried;
    for (const ModelMaterial& material : prefab.materials) {
        for (std::string& name : GltfEntry(&material.json, "")["extensions"].keys())
            carried.insert(std::move(name));
    }
    const auto isUnread = [&](const std::string& name) {
        return !isReadExtension(name) && !carried.contains(name) && !name.starts_with("KHR_materials_");
    };
    for (const GltfEntry& entry : root["extensionsRequired"].items()) {
        // An unread texture or light extension cannot harm the shape.
        const std::string name = entry.text();
        if (isUnread(name) && name.find("_texture_") == std::string::npos &&
            name.find("_lights_") == std::string::npos)
            throw ModelError(
                fmt::format("needs the extension {}; export it without that", printable(shortened(name))));
    }
    for (const GltfEntry& entry : root["extensionsUsed"].items()) {
        if (isUnread(entry.text())) prefab.unread.insert(printable(shortened(entry.text())));
    }
}

ModelSkin skinFrom(const GltfEntry& given, const NodePlaces& places, GltfReading& reading) {
    ModelSkin skin{given["name"].text()};
    for (const GltfEntry& joint : given["joints"].items()) {
        const auto place = places.find(joint.whole());
        if (place == places.end()) joint.fail("names no node of the scene");
        skin.joints.push_back(place->second);
    }
    if (skin.joints.empty()) given["joints"].fail("is empty");
    if (const GltfEntry matrices = given["inverseBindMatrices"]) {
        skin.inverseBindMatrices = reading.accessors.attribute(matrices, Meaning::Matrix);
        if (skin.inverseBindMatrices->count() < skin.joints.size())
            matrices.fail("has too few for the joints");
    }
    return skin;
}

void addSkins(const NodePlaces& places, GltfReading& reading) {
    Prefab& prefab = reading.prefab;
    std::map<std::size_t, std::size_t> skinPlaces;
    for (ModelNode& node : prefab.nodes) {
        if (!node.skin) continue;
        const auto [known, isNew] = skinPlaces.try_emplace(*node.skin, prefab.skins.size());
        if (isNew) prefab.skins.push_back(skinFrom(reading.root["skins"].at(*node.skin), places, reading));
        node.skin = known->second;
    }
}

AnimationChannel channelFrom(const GltfEntry& given, const GltfEntry& animation, std::size_t node,
                             GltfReading& reading) {
    const GltfEntry sampler = given["sampler"].elementOf(animation["samplers"]);
    AnimationChannel channel{node, given["target"]["path"].text(), sampler["interpolation"].text("LINEAR"),
                             reading.accessors.attribute(sampler["input"], Meaning::Times)};
    const bool isSpline = channel.interpolation == "CUBICSPLINE";
    if (!isSpline && channel.interpolation != "LINEAR" && channel.interpolation != "STEP")
        sampler["interpolation"].fail("is not LINEAR, STEP or CUBICSPLINE");
    // A spline's tangents lie among its values, and are not of unit length.
    const Meaning turn = isSpline ? Meaning::Quad : Meaning::Rotation;
    channel.values =
        reading.accessors.attribute(sampler["output"], channel.path == "weights"    ? Meaning::Scalar
                                                       : channel.path == "rotation" ? turn
                                                                                    : Meaning::Vector);
    if (channel.values->count() % channel.times->count() != 0)
        sampler["output"].fail("does not have a value for each time");
    return channel;
}

void addAnimations(const NodePlaces& places, GltfReading& reading) {
    for (const GltfEntry& given : reading.root["animations"].items()) {
        ModelAnimation animation{.name = given["name"].text(), .extras = given["extras"].copy()};
        for (const GltfEntry& channel : given["channels"].items()) {
            const GltfEntry target = channel["target"];
            const std::string path = target["path"].text();
            // Any other path belongs to an extension, which is named as unread.
            if (!target["node"] ||
                (path != "translation" && path != "rotation" && path != "scale" && path != "weights"))
                continue;
            if (const auto place = places.find(target["node"].whole()); place != places.end())
                animation.channels.push_back(channelFrom(channel, given, place->second, reading));
        }
        if (!animation.channels.empty()) reading.prefab.animations.push_back(std::move(animation));
    }
}

void addLists(const GltfEntry& root, Prefab& prefab) {
    for (const GltfEntry& camera : root["cameras"].items())
        prefab.cameras.push_back(camera.only({"name", "type", "perspective", "orthographic", "extras"}));
    for (const GltfEntry& light : root.extension("KHR_lights_punctual")["lights"].items())
        prefab.lights.push_back(
            light.only({"name", "type", "color", "intensity", "range", "spot", "extras"}));
    for (const GltfEntry& variant : root.extension("KHR_materials_variants")["variants"].items())
        prefab.variants.push_back(variant["name"].text());
}

}  // namespace

Prefab readGltf(std::string_view file, ModelInput& input) {
    GltfBytes bytes(file, input);
    GltfReading reading{bytes.root(), bytes, {bytes, input.budget}, input.budget, {.keepsNodes = true}};
    const GltfEntry& root = reading.root;
    Prefab& prefab = reading.prefab;
    if (!root["asset"]["version"].copy().dump().starts_with("\"2.")) throw ModelError("is not glTF 2.0");
    prefab.copyright = root["asset"]["copyright"].text();
    if (root["asset"]["extras"]) prefab.unread.insert("the asset's extras, which may hold its licence");
    prefab.textures = readGltfTextures(bytes, input);
    for (const GltfEntry& material : root["materials"].items()) {
        input.budget.spend(sizeof(ModelMaterial));
        prefab.materials.push_back(modelMaterialOf(material, prefab.textures));
    }
    checkExtensions(root, prefab);
    addLists(root, prefab);
    const NodePlaces places = readGltfNodes(reading);
    addSkins(places, reading);
    addAnimations(places, reading);
    return std::move(prefab);
}

}  // namespace baker
