#include "source/models/gltf_nodes.hpp"

#include <fmt/format.h>

#include <numeric>

namespace baker {
namespace {

void addTransform(ModelNode& node, const GltfEntry& given) {
    if (given["matrix"]) {
        const std::vector<double> matrix = given["matrix"].numbers(std::vector<double>(16));
        node.local = affineOfMatrix<double>(matrix);
        node.fields["matrix"] = matrix;
        return;
    }
    const std::vector<double> translation = given["translation"].numbers({0, 0, 0});
    const std::vector<double> scale = given["scale"].numbers({1, 1, 1});
    std::vector<double> turn = given["rotation"].numbers({0, 0, 0, 1});
    const double size = std::sqrt(std::inner_product(turn.begin(), turn.end(), turn.begin(), 0.0));
    if (!std::isnormal(size)) given["rotation"].fail("has no length");
    for (double& part : turn) part = std::clamp(std::abs(size - 1) > 1e-6 ? part / size : part, -1.0, 1.0);
    node.local = affineOf(vec3At<double>(translation), vec3At<double>(turn), turn[3], vec3At<double>(scale));
    node.fields = given.only({"translation", "scale"});
    if (given["rotation"]) node.fields["rotation"] = turn;
}

/// A closed box about the origin.
ModelMesh boxMeshOf(const std::vector<double>& size) {
    Attribute corners{3};
    for (unsigned corner = 0; corner < 8; ++corner) {
        for (unsigned axis = 0; axis < 3; ++axis)
            corners.values.push_back(static_cast<float>(size[axis] * ((corner >> axis & 1U) - 0.5)));
    }
    return {.primitives = {{{{"POSITION", shared(std::move(corners))}},
                            {0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                             2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5}}}};
}

class GltfNodeReader {
public:
    explicit GltfNodeReader(GltfReading& reading)
        : reading_(reading), root_(reading.root), nodes_(reading.prefab.nodes) {}

    NodePlaces read() && {
        checkModelLimit(root_["nodes"].size(), limit::prefabNodes, "nodes");
        if (root_["scenes"].size() > 1) reading_.prefab.unread.insert("other scenes");
        if (root_["scenes"].size() == 0) {
            addParentless();
        } else {
            const GltfEntry scene =
                root_["scene"] ? root_["scene"].elementOf(root_["scenes"]) : root_["scenes"].at(0);
            for (const GltfEntry& index : scene["nodes"].items()) addNamed(index, {});
        }
        return std::move(places_);
    }

private:
    struct Position {
        std::optional<std::size_t> parent;
        std::size_t depth = 0;
        std::optional<NodeRole> role;
    };

    /// For a file with no scene.
    void addParentless() {
        const GltfEntry all = root_["nodes"];
        std::set<std::size_t> named;
        for (const GltfEntry& node : all.items()) {
            for (const GltfEntry& list : {node["children"], node.extension("MSFT_lod")["ids"]}) {
                for (const GltfEntry& index : list.items()) named.insert(index.indexIn(all));
            }
        }
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (!named.contains(i)) addTree(i, {});
        }
    }

    void addNamed(const GltfEntry& index, const Position& position) {
        const std::size_t number = index.indexIn(root_["nodes"]);
        if (places_.contains(number))
            index.fail(fmt::format("names node {} a second time; a node has one parent, once", number));
        addTree(number, position);
    }

    void addTree(std::size_t number, Position position) {
        const GltfEntry given = root_["nodes"].at(number);
        checkNodeDepth(position.depth, given.pointer());
        const std::size_t place = places_[number] = nodes_.size();
        const std::vector<GltfEntry> coarser = given.extension("MSFT_lod")["ids"].items();
        if (!coarser.empty() && !position.role)
            position.role = NodeRole{.level = 0, .thing = given.pointer()};
        nodes_.push_back(nodeFrom(given, position));
        addShape(given.extension("OMI_physics_body"), place);
        for (const GltfEntry& child : given["children"].items()) addNamed(child, {place, position.depth + 1});
        for (std::size_t i = 0; i < coarser.size(); ++i)
            addNamed(coarser[i], {position.parent, position.depth + 1,
                                  NodeRole{.level = i + 1, .thing = given.pointer()}});
    }

    ModelNode nodeFrom(const GltfEntry& given, const Position& position) {
        ModelNode node{.name = given["name"].text(),
                       .parent = position.parent,
                       .camera = given["camera"].optionalIndexIn(root_["cameras"]),
                       .light = given.extension("KHR_lights_punctual")["light"].optionalIndexIn(
                           root_.extension("KHR_lights_punctual")["lights"]),
                       .role = position.role,
                       .isVisible = given.extension("KHR_node_visibility")["visible"].flag(true)};
        addTransform(node, given);
        if (given["extras"]) node.fields["extras"] = given["extras"].copy();
        const nlohmann::json switches = given["extensions"].only(
            {"KHR_node_visibility", "KHR_node_selectability", "KHR_node_hoverability"});
        if (!switches.empty()) node.fields["extensions"] = switches;
        node.mesh = given["mesh"] ? meshAt(given["mesh"], static_cast<bool>(given["skin"])) : std::nullopt;
        if (!node.mesh) return node;
        const ModelMesh& mesh = reading_.prefab.meshes[*node.mesh];
        node.skin = given["skin"].optionalIndexIn(root_["skins"]);
        node.morphWeights = morphWeightsOf(given["weights"], mesh);
        reading_.budget.spend(node.morphWeights.size(), sizeof(double));
        if (!node.skin)
            node.instances =
                readGltfInstances(given.extension("EXT_mesh_gpu_instancing")["attributes"], reading_);
        return node;
    }

    /// Nothing for one that draws nothing.
    std::optional<std::size_t> meshAt(const GltfEntry& index, bool isSkinned) {
        const auto [known, isNew] = meshPlaces_.try_emplace({index.indexIn(root_["meshes"]), isSkinned});
        if (!isNew) return known->second;
        ModelMesh mesh = readGltfMesh(index.elementOf(root_["meshes"]), reading_);
        // The validator warns of joints on a node that has no skin.
        for (Primitive& primitive : mesh.primitives)
            std::erase_if(primitive.attributes,
                          [&](const auto& named) { return !isSkinned && isSkinAttribute(named.first); });
        if (!mesh.primitives.empty()) known->second = addMesh(std::move(mesh));
        return known->second;
    }

    std::size_t addMesh(ModelMesh mesh) {
        reading_.prefab.meshes.push_back(std::move(mesh));
        return reading_.prefab.meshes.size() - 1;
    }

    /// A collider of OMI_physics_body becomes a child with its mesh.
    void addShape(const GltfEntry& body, std::size_t parent) {
        if (body["trigger"]) reading_.prefab.unread.insert("triggers");
        if (body["motion"]["type"].text() == "dynamic") reading_.prefab.unread.insert("rigid bodies");
        const GltfEntry index = body["collider"]["shape"];
        // -1 stands for none.
        if (index.number(-1) < 0) return;
        const GltfEntry shape = index.elementOf(root_.extension("OMI_physics_shape")["shapes"]);
        const std::string type = shape["type"].text();
        if (type != "convex" && type != "trimesh" && type != "box") {
            reading_.prefab.unread.insert("round collision shapes");
            return;
        }
        if (!nodes_[parent].mesh && !nodes_[parent].role) nodes_[parent].role = NodeRole{.isDrawn = false};
        nodes_.push_back(
            {.parent = parent,
             .mesh = type == "box" ? addMesh(boxMeshOf(shape["box"]["size"].numbers({1, 1, 1})))
                                   : meshAt(shape[type]["mesh"], false),
             .role = NodeRole{false, type == "trimesh" ? ColliderShape::Concave : ColliderShape::Convex}});
    }

    GltfReading& reading_;
    const GltfEntry& root_;
    std::vector<ModelNode>& nodes_;
    NodePlaces places_;
    std::map<std::pair<std::size_t, bool>, std::optional<std::size_t>> meshPlaces_;
};

}  // namespace

NodePlaces readGltfNodes(GltfReading& reading) { return GltfNodeReader(reading).read(); }

}  // namespace baker
