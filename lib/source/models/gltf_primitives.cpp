#include "source/models/gltf_primitives.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "source/models/draco_mesh.hpp"
#include "source/models/vertices.hpp"

namespace baker {
namespace {

/// glTF's modes, by their numbers.
enum class Topology { Points, Lines, LineLoop, LineStrip, Triangles, TriangleStrip, TriangleFan };

std::optional<Meaning> vertexMeaningOf(std::string_view name) {
    if (name == "POSITION") return Meaning::Vector;
    if (name == "NORMAL") return Meaning::Normal;
    if (name == "TANGENT") return Meaning::Tangent;
    if (name.starts_with('_')) return Meaning::Custom;
    for (const auto& [start, meaning] : {std::pair<std::string_view, Meaning>{"TEXCOORD_", Meaning::Uv},
                                         {"COLOR_", Meaning::VertexColor},
                                         {"JOINTS_", Meaning::Joints},
                                         {"WEIGHTS_", Meaning::Quad}}) {
        if (name.starts_with(start) && numberIn<std::size_t>(name.substr(start.size()))) return meaning;
    }
    return std::nullopt;
}

/// A morph target holds differences, which have no unit length and no range.
std::optional<Meaning> morphMeaningOf(std::string_view name) {
    if (name == "POSITION" || name == "NORMAL" || name == "TANGENT") return Meaning::Vector;
    return vertexMeaningOf(name) ? std::optional(Meaning::Custom) : std::nullopt;
}

std::optional<Meaning> instanceMeaningOf(std::string_view name) {
    if (name == "TRANSLATION" || name == "SCALE") return Meaning::Vector;
    if (name == "ROTATION") return Meaning::Rotation;
    return name.starts_with('_') ? std::optional(Meaning::Custom) : std::nullopt;
}

/// `decoded` has those that Draco gave.
Attributes attributesOf(const GltfEntry& given, std::optional<Meaning> (*meaningOf)(std::string_view),
                        GltfReading& reading, Attributes decoded = {}) {
    for (const std::string& name : given.keys()) {
        const std::optional<Meaning> meaning = meaningOf(name);
        if (!meaning) reading.prefab.unread.insert("attribute " + printable(shortened(name)));
        if (meaning && !decoded.contains(name))
            decoded[name] = reading.accessors.attribute(given[name], *meaning);
    }
    return decoded;
}

void checkCounts(const Attributes& attributes, std::size_t count, const GltfEntry& place) {
    for (const auto& [name, attribute] : attributes) {
        if (attribute->count() != count)
            place[name].fail(fmt::format("has {} elements, and not {}", attribute->count(), count));
    }
}

void addDracoData(Primitive& primitive, const GltfEntry& given, GltfReading& reading) {
    const GltfEntry draco = given.extension("KHR_draco_mesh_compression");
    std::optional<DracoMesh> mesh = decodeDraco(reading.bytes.view(draco["bufferView"]), reading.budget);
    if (!mesh || mesh->indices.empty()) draco.fail("cannot be decoded");
    primitive.indices = std::move(mesh->indices);
    for (const std::string& name : draco["attributes"].keys()) {
        const auto values = mesh->attributes.find(draco["attributes"][name].whole());
        if (values == mesh->attributes.end()) draco["attributes"][name].fail("names none of Draco's");
        reading.budget.spend(values->second.size(), sizeof(float));
        if (const std::optional<Meaning> meaning = vertexMeaningOf(name))
            primitive.attributes[name] =
                reading.accessors.attributeOf(values->second, given["attributes"][name], *meaning);
    }
}

std::vector<std::uint32_t> asList(std::vector<std::uint32_t> given, Topology topology, std::size_t corners) {
    if (topology == Topology::Points || topology == Topology::Lines || topology == Topology::Triangles) {
        given.resize(given.size() - given.size() % corners);
        return given;
    }
    if (topology == Topology::LineLoop) given.push_back(given.front());
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i + corners <= given.size(); ++i) {
        if (corners == 2) list.insert(list.end(), {given[i], given[i + 1]});
        if (topology == Topology::TriangleFan)
            list.insert(list.end(), {given[i + 1], given[i + 2], given[0]});
        if (topology == Topology::TriangleStrip)
            list.insert(list.end(), {given[i], given[i + 1 + i % 2], given[i + 2 - i % 2]});
    }
    return list;
}

void addIndices(Primitive& primitive, const GltfEntry& given, GltfReading& reading) {
    const std::size_t mode = given["mode"].whole(static_cast<std::size_t>(Topology::Triangles));
    if (mode > static_cast<std::size_t>(Topology::TriangleFan)) given["mode"].fail("is no mode");
    // Draco gives a list of triangles, whatever the mode.
    const Topology topology = primitive.indices.empty() ? static_cast<Topology>(mode) : Topology::Triangles;
    primitive.corners = topology >= Topology::Triangles ? 3 : topology == Topology::Points ? 1 : 2;
    const std::size_t count = primitive.positions().count();
    if (primitive.indices.empty() && given["indices"])
        primitive.indices = reading.accessors.indices(given["indices"]);
    if (primitive.indices.empty()) {
        reading.budget.spend(count, sizeof(std::uint32_t));
        primitive.indices.resize(count);
        std::iota(primitive.indices.begin(), primitive.indices.end(), 0);
    }
    if (std::ranges::any_of(primitive.indices, [&](std::uint32_t index) { return index >= count; }))
        given["indices"].fail("names a vertex that is not there");
    checkModelLimit(primitive.indices.size() / 3, limit::prefabTriangles, "triangles");
    reading.budget.spend(primitive.indices.size(), 2 * sizeof(std::uint32_t));
    primitive.indices = asList(std::move(primitive.indices), topology, primitive.corners);
}

void addMaterials(Primitive& primitive, const GltfEntry& given, const GltfEntry& root) {
    primitive.material = given["material"].optionalIndexIn(root["materials"]);
    const GltfEntry variants = root.extension("KHR_materials_variants")["variants"];
    for (const GltfEntry& mapping : given.extension("KHR_materials_variants")["mappings"].items()) {
        for (const GltfEntry& variant : mapping["variants"].items())
            primitive.variantMaterials[variant.indexIn(variants)] =
                mapping["material"].indexIn(root["materials"]);
    }
}

void checkSkinAttributes(const Attributes& attributes, const GltfEntry& place) {
    for (const auto& [name, attribute] : attributes) {
        if (name.starts_with("JOINTS_") && !attributes.contains("WEIGHTS" + name.substr(name.find('_'))))
            place[name].fail("has no weights");
    }
}

/// Its indices are empty where it draws nothing.
Primitive primitiveFrom(const GltfEntry& given, GltfReading& reading) {
    Primitive primitive{.extras = given["extras"].copy()};
    if (!given["attributes"]["POSITION"]) return primitive;
    const GltfEntry counted = given["indices"] ? given["indices"] : given["attributes"]["POSITION"];
    checkModelLimit(counted.elementOf(reading.root["accessors"])["count"].whole() / 3, limit::prefabTriangles,
                    "triangles");
    if (given.extension("KHR_draco_mesh_compression")) addDracoData(primitive, given, reading);
    primitive.attributes =
        attributesOf(given["attributes"], vertexMeaningOf, reading, std::move(primitive.attributes));
    const std::size_t count = primitive.positions().count();
    checkCounts(primitive.attributes, count, given["attributes"]);
    checkSkinAttributes(primitive.attributes, given["attributes"]);
    for (const GltfEntry& target : given["targets"].items())
        checkCounts(primitive.morphTargets.emplace_back(attributesOf(target, morphMeaningOf, reading)), count,
                    target);
    addIndices(primitive, given, reading);
    if (primitive.indices.empty()) return primitive;
    addMaterials(primitive, given, reading.root);
    normalizeSkinWeights(primitive, reading.budget);
    completeForMaterials(primitive, reading.prefab.materials, reading.budget);
    return primitive;
}

}  // namespace

std::vector<double> morphWeightsOf(const GltfEntry& given, const ModelMesh& mesh) {
    if (given.size() == 0 || mesh.primitives.empty()) return {};
    std::vector<double> weights = given.numbers(std::vector<double>(given.size()));
    weights.resize(mesh.primitives.front().morphTargets.size());
    return weights;
}

ModelMesh readGltfMesh(const GltfEntry& given, GltfReading& reading) {
    ModelMesh mesh{.name = given["name"].text(), .extras = given["extras"].copy()};
    for (const GltfEntry& entry : given["primitives"].items()) {
        Primitive primitive = primitiveFrom(entry, reading);
        if (primitive.indices.empty()) continue;
        if (!mesh.primitives.empty() &&
            primitive.morphTargets.size() != mesh.primitives[0].morphTargets.size())
            entry.fail("has another number of morph targets than the first primitive");
        mesh.primitives.push_back(std::move(primitive));
    }
    mesh.morphWeights = morphWeightsOf(given["weights"], mesh);
    return mesh;
}

Attributes readGltfInstances(const GltfEntry& attributes, GltfReading& reading) {
    Attributes instances = attributesOf(attributes, instanceMeaningOf, reading);
    if (!instances.empty()) checkCounts(instances, instances.begin()->second->count(), attributes);
    return instances;
}

}  // namespace baker
