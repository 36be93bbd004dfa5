// A model's merged meshes in the simpler forms that FBX, OBJ, colliders and LODs take.
#pragma once

#include "source/models/prefab.hpp"

namespace baker {

/// Its width is 3.
std::vector<Float3> triplesOf(const Attribute& attribute);

std::size_t triangleCount(const ModelMesh& mesh);

/// Positions and indices alone, for each primitive of triangles.
std::vector<IndexedMesh> bareTrianglesOf(const ModelMesh& mesh);

struct PlainMesh {
    std::vector<IndexedMesh> parts;
    std::vector<std::vector<std::array<float, 4>>> colors;  ///< Each part's vertex colours, or empty.
    Materials materials;
};

/// With one set of UVs, to which the texture's transform is applied.
PlainMesh plainMeshOf(const ModelMesh& mesh, const Prefab& prefab);

/// What `plainMeshOf` leaves out of this mesh, such as "tangents".
std::set<std::string> plainLossesOf(const ModelMesh& mesh, const Prefab& prefab);

struct SimplifiedMesh {
    ModelMesh mesh;
    double error = 0;  ///< Metres, as meshoptimizer estimates them.
};

/// Toward this share of the triangles, as far as that keeps the shape. Borders between primitives stay.
SimplifiedMesh simplifiedMesh(const ModelMesh& mesh, double share);

}  // namespace baker
