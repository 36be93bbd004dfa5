#pragma once

#include <string>
#include <string_view>

#include "export/gltf/gltf_document.hpp"
#include "export/scene/scene.hpp"

namespace baker {

/// Unless it is compressed or has instances, the file has float positions and no required extension.
/// Colliders are shapes of OMI_physics_shape, which a viewer that does not know it leaves undrawn.
/// `bufferName` is the file beside it that will hold the buffer, or empty for a GLB.
GltfFile writeGltf(const Scene& scene, std::string_view bakeId, bool isCompressed,
                   const std::string& bufferName);

inline std::string writeGlb(const Scene& scene, std::string_view bakeId, bool isCompressed = false) {
    return toGlb(writeGltf(scene, bakeId, isCompressed, ""));
}

}  // namespace baker
