#pragma once

#include "source/models/gltf_primitives.hpp"

namespace baker {

/// For the index of each of the file's nodes that is in its scene, the place in `Prefab::nodes`.
using NodePlaces = std::map<std::size_t, std::size_t>;

/// Adds the nodes of the file's scene to the prefab, with their meshes. Their skins are the file's indices.
NodePlaces readGltfNodes(GltfReading& reading);

}  // namespace baker
