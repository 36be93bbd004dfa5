#pragma once

#include "source/models/gltf_accessors.hpp"

namespace baker {

/// What the parts of the glTF reader share.
struct GltfReading {
    GltfEntry root;
    GltfBytes& bytes;
    GltfAccessors accessors;
    ModelBudget& budget;
    Prefab prefab;
};

/// Strips, fans and loops become lists. The prefab has its materials already.
ModelMesh readGltfMesh(const GltfEntry& given, GltfReading& reading);

/// The attributes of EXT_mesh_gpu_instancing.
Attributes readGltfInstances(const GltfEntry& attributes, GltfReading& reading);

/// One for each morph target of the mesh, or none where `given` is absent.
std::vector<double> morphWeightsOf(const GltfEntry& given, const ModelMesh& mesh);

}  // namespace baker
