#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/mesh.hpp"

namespace baker {

/// One material's triangles, as a GPU or a physics engine takes them.
struct IndexedMesh {
    std::string material;  ///< Empty for a collision shape, which has positions alone.
    std::vector<Float3> positions, normals;
    std::vector<std::array<float, 2>> uvs;
    std::vector<std::uint32_t> indices;
};

/// Welds equal vertices, and orders triangles and vertices for the GPU's caches.
IndexedMesh indexForRendering(const MeshPart& part);

/// Welds by position, and keeps nothing else.
IndexedMesh indexForCollision(const MeshPart& part);

/// Negates x, and reverses the winding so that faces still look outward.
void mirrorX(IndexedMesh& mesh);

std::string meshoptimizerVersion();

}  // namespace baker
