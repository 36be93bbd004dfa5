#include "geometry/indexed_mesh.hpp"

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

/// In the order of their use. Drops those that are not used.
template <class Vertex>
void orderVertices(std::vector<Vertex>& vertices, std::vector<std::uint32_t>& indices) {
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                                vertices.data(), vertices.size(), sizeof(Vertex)));
}

template <class Vertex>
void orderForCaches(std::vector<Vertex>& vertices, std::vector<std::uint32_t>& indices) {
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    orderVertices(vertices, indices);
}

IndexedMesh indexPart(MeshPart part) {
    std::vector<MeshVertex>& vertices = part.corners;
    IndexedMesh mesh{.material = part.material, .indices = weld(vertices)};
    orderForCaches(vertices, mesh.indices);
    mesh.positions.reserve(vertices.size());
    mesh.normals.reserve(vertices.size());
    mesh.uvs.reserve(vertices.size());
    for (const MeshVertex& vertex : vertices) {
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.normal);
        mesh.uvs.push_back(vertex.uv);
        if (vertices[0].blend != Blend{}) mesh.blends.push_back(vertex.blend);
        if (vertices[0].tint != Tint{}) mesh.tints.push_back(vertex.tint);
    }
    return mesh;
}

}  // namespace

std::vector<IndexedMesh> indexForRendering(Mesh mesh) {
    std::vector<IndexedMesh> parts(mesh.size());
    std::ranges::transform(mesh, parts.begin(), [](MeshPart& part) { return indexPart(std::move(part)); });
    return parts;
}

MeshPart cornersOf(const IndexedMesh& part) {
    MeshPart loose{part.material};
    loose.corners.reserve(part.indices.size());
    for (const std::uint32_t i : part.indices)
        loose.corners.push_back({part.positions[i], part.normals[i], part.uvs[i],
                                 part.blends.empty() ? Blend{} : part.blends[i],
                                 part.tints.empty() ? Tint{} : part.tints[i]});
    return loose;
}

IndexedMesh positionsOf(std::span<const IndexedMesh> parts) {
    IndexedMesh all;
    for (const IndexedMesh& part : parts) {
        for (const std::uint32_t i : part.indices)
            all.indices.push_back(i + static_cast<std::uint32_t>(all.positions.size()));
        // Adding 0 turns -0 into 0, which has other bits.
        for (const auto& [x, y, z] : part.positions) all.positions.push_back({x + 0, y + 0, z + 0});
    }
    const std::vector<std::uint32_t> welded = weld(all.positions);
    for (std::uint32_t& index : all.indices) index = welded[index];
    return all;
}

void orderInSpace(IndexedMesh& mesh) {
    meshopt_spatialSortTriangles(mesh.indices.data(), mesh.indices.data(), mesh.indices.size(),
                                 mesh.positions.front().data(), mesh.positions.size(), sizeof(Float3));
    orderVertices(mesh.positions, mesh.indices);
}

std::vector<std::pair<std::uint32_t, std::uint32_t>> openSidesOf(const IndexedMesh& mesh) {
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sides;
    for (std::size_t i = 0; i < mesh.indices.size(); ++i)
        sides.emplace_back(mesh.indices[i], mesh.indices[i % 3 == 2 ? i - 2 : i + 1]);
    std::ranges::sort(sides);
    std::vector<std::pair<std::uint32_t, std::uint32_t>> open;
    std::ranges::copy_if(sides, std::back_inserter(open), [&](auto side) {
        return !std::ranges::binary_search(sides, std::pair(side.second, side.first));
    });
    return open;
}

std::vector<std::array<std::uint32_t, 3>> simplified(std::span<const std::array<std::uint32_t, 3>> triangles,
                                                     const std::function<Float3(std::uint32_t)>& positionOf,
                                                     double error) {
    if (triangles.empty()) return {};
    std::vector<std::uint32_t> used;
    for (const auto& corners : triangles) used.insert(used.end(), corners.begin(), corners.end());
    std::vector<std::uint32_t> indices = weld(used);
    std::vector<Float3> positions(used.size());
    std::ranges::transform(used, positions.begin(), positionOf);
    const float extent = meshopt_simplifyScale(positions[0].data(), positions.size(), sizeof(Float3));
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions[0].data(),
                                    positions.size(), sizeof(Float3), 0, static_cast<float>(error) / extent,
                                    meshopt_SimplifyLockBorder, nullptr));
    std::vector<std::array<std::uint32_t, 3>> fewer;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        fewer.push_back({used[indices[i]], used[indices[i + 1]], used[indices[i + 2]]});
    return fewer;
}

LatticeMesh onLattice(const IndexedMesh& part, Vec3 step) {
    const auto stepsIn = [](float value, double size) {
        return static_cast<std::int16_t>(std::lround(double{value} / size));
    };
    LatticeMesh mesh;
    for (const std::uint32_t index : part.indices) {
        const auto& [x, y, z] = part.positions[index];
        mesh.positions.push_back({stepsIn(x, step.x), stepsIn(y, step.y), stepsIn(z, step.z), 0});
    }
    mesh.indices = weld(mesh.positions);
    orderForCaches(mesh.positions, mesh.indices);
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
