#pragma once

#include <map>
#include <optional>

#include "export/gltf/gltf_document.hpp"
#include "export/gltf/gltf_materials.hpp"
#include "export/scene/scene.hpp"

namespace baker {

/// Adds the meshes that landbake made to a glTF document, with the materials that they use.
class GltfMeshes {
public:
    /// Compressed meshes are quantised, and have UVs only where they have textures.
    GltfMeshes(GltfDocument& document, const Scene& scene, bool isCompressed)
        : document_(document), scene_(scene), isCompressed_(isCompressed) {}

    /// Gives the scale that the mesh's node needs, where its positions are whole numbers.
    std::optional<Vec3> add(const SceneMesh& mesh);

    bool isCompressed() const { return isCompressed_; }

    /// Each adds an accessor, and gives its index.
    std::size_t addPositions(const std::vector<Float3>& positions);
    std::size_t addNormals(const std::vector<Float3>& normals);
    std::size_t addIndices(const std::vector<std::uint32_t>& indices,
                           GltfBuffer::Use use = GltfBuffer::Use::Indices);

private:
    std::string primitiveOf(const IndexedMesh& part);
    std::string colliderPrimitiveOf(const IndexedMesh& part);
    std::string attributesOf(const IndexedMesh& part);
    std::string blendAttributes(const std::vector<Blend>& blends, std::size_t uvs);
    std::string latticePrimitiveOf(const IndexedMesh& part, Vec3 step);
    std::string drawnPrimitive(std::string_view attributes, const std::vector<std::uint32_t>& indices,
                               const std::string& material);
    std::size_t addUvs(const std::vector<std::array<float, 2>>& uvs);
    std::size_t addTangentValues(const std::vector<float>& tangents);
    std::size_t addOctahedral(std::string_view type, const std::vector<float>& fours);
    std::size_t addFractions(const std::vector<std::array<std::uint8_t, 4>>& bytes);

    GltfDocument& document_;
    const Scene& scene_;
    bool isCompressed_;
    GltfMaterials materials_{document_, scene_};
    /// Prisms with as many corners have the same indices, and a map has thousands of them.
    std::map<std::vector<std::uint32_t>, std::size_t> colliderIndices_;
};

}  // namespace baker
