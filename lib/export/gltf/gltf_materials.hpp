#pragma once

#include <map>
#include <optional>

#include "export/gltf/gltf_document.hpp"
#include "export/scene/scene.hpp"

namespace baker {

/// Adds a map's own materials to a glTF document, with their textures, each when it is first used.
class GltfMaterials {
public:
    GltfMaterials(GltfDocument& document, const Scene& scene) : document_(document), scene_(scene) {}

    std::size_t indexOf(const std::string& name);

private:
    std::string nameFor(const std::string& name) const;
    std::size_t textureIndex(const Texture& image);

    GltfDocument& document_;
    const Scene& scene_;
    std::map<std::string, std::size_t> indices_;
    std::map<std::size_t, std::size_t> textures_;  ///< By image.
    std::optional<std::size_t> sampler_;
};

}  // namespace baker
