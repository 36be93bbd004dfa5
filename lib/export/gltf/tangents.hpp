#pragma once

#include "geometry/mesh.hpp"

namespace baker {

struct MeshWithTangents {
    IndexedMesh mesh;
    std::vector<float> tangents;  ///< Four numbers for each vertex, as glTF has them.
};

/// The same triangles. A vertex on the seam of mirrored UVs is split.
MeshWithTangents withTangents(const IndexedMesh& part);

}  // namespace baker
