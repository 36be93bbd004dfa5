#include "export/gltf/tangents.hpp"

#include "source/models/vertices.hpp"

namespace baker {
namespace {

template <std::size_t Width>
SharedAttribute attributeOf(const std::vector<std::array<float, Width>>& vertices) {
    Attribute attribute{.width = Width};
    attribute.values.reserve(Width * vertices.size());
    for (const auto& vertex : vertices)
        attribute.values.insert(attribute.values.end(), vertex.begin(), vertex.end());
    return shared(std::move(attribute));
}

/// Empty where `values` are.
template <class Value>
std::vector<Value> valuesAt(const std::vector<Value>& values, const std::vector<std::uint32_t>& places) {
    std::vector<Value> picked(values.empty() ? 0 : places.size());
    for (std::size_t i = 0; i < picked.size(); ++i) picked[i] = values[places[i]];
    return picked;
}

}  // namespace

MeshWithTangents withTangents(const IndexedMesh& part) {
    Primitive primitive{.attributes = {{"POSITION", attributeOf(part.positions)},
                                       {"NORMAL", attributeOf(part.normals)},
                                       {uvSetName(0), attributeOf(part.uvs)}},
                        .indices = part.indices};
    addTangents(primitive, 0);
    std::vector<std::uint32_t> sources(primitive.positions().count());
    for (std::size_t corner = 0; corner < part.indices.size(); ++corner)
        sources[primitive.indices[corner]] = part.indices[corner];
    return {{part.material, valuesAt(part.positions, sources), valuesAt(part.normals, sources),
             valuesAt(part.uvs, sources), std::move(primitive.indices), valuesAt(part.blends, sources),
             valuesAt(part.tints, sources)},
            primitive.attributes.at("TANGENT")->values};
}

}  // namespace baker
