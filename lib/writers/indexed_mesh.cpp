#include "writers/indexed_mesh.hpp"

#include <fmt/format.h>
#include <meshoptimizer.h>

namespace baker {
namespace {

/// Replaces `corners` by the distinct ones, and returns the indices of the old in the new.
template <class Vertex>
std::vector<std::uint32_t> weld(std::vector<Vertex>& corners) {
    std::vector<std::uint32_t> indices(corners.size());
    const std::size_t distinct = meshopt_generateVertexRemap(indices.data(), nullptr, corners.size(),
                                                             corners.data(), corners.size(), sizeof(Vertex));
    meshopt_remapVertexBuffer(corners.data(), corners.data(), corners.size(), sizeof(Vertex), indices.data());
    corners.resize(distinct);
    return indices;
}

}  // namespace

IndexedMesh indexForRendering(const MeshPart& part) {
    std::vector<MeshVertex> vertices = part.corners;
    IndexedMesh mesh{.material = part.material, .indices = weld(vertices)};
    std::vector<std::uint32_t>& indices = mesh.indices;
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(), vertices.data(),
                                vertices.size(), sizeof(MeshVertex));
    for (const MeshVertex& vertex : vertices) {
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.normal);
        mesh.uvs.push_back(vertex.uv);
    }
    return mesh;
}

IndexedMesh indexForCollision(const MeshPart& part) {
    IndexedMesh mesh;
    for (const MeshVertex& corner : part.corners) mesh.positions.push_back(corner.position);
    mesh.indices = weld(mesh.positions);
    return mesh;
}

void mirrorX(IndexedMesh& mesh) {
    for (Float3& position : mesh.positions) position[0] = 0 - position[0];
    for (Float3& normal : mesh.normals) normal[0] = 0 - normal[0];
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
        std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
}

std::string meshoptimizerVersion() {
    return fmt::format("{}.{}", MESHOPTIMIZER_VERSION / 1000, MESHOPTIMIZER_VERSION % 1000 / 10);
}

}  // namespace baker
