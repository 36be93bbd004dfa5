#pragma once

#include <map>

#include "export/gltf/gltf_meshes.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// The index that each thing has in a document, by the thing's address.
class GltfIndices {
public:
    /// `add` is called only the first time, and gives the index.
    template <class Add>
    std::size_t of(const void* thing, const Add& add) {
        const auto known = indices_.find(thing);
        return known != indices_.end() ? known->second : indices_[thing] = add();
    }

private:
    std::map<const void*, std::size_t> indices_;
};

/// Adds the meshes of prefabs to a glTF document, with their attributes, materials and textures, each once.
/// Materials keep every extension, known or not, and their variants. A normal map with no tangents gets them.
/// A WebP image also gets a PNG one, except for the web. A texture that is only KTX2 or AVIF makes the scene
/// require that extension; the Khronos validator knows neither, and warns of those images.
class GltfPrefabs {
public:
    /// With `hasPlainImages`, a texture that has no PNG or JPEG image is left out.
    GltfPrefabs(GltfDocument& document, GltfMeshes& meshes, bool hasPlainImages)
        : document_(document), meshes_(meshes), hasPlainImages_(hasPlainImages) {}

    std::size_t meshIndex(const Prefab& prefab, const ModelMesh& mesh, const std::string& name);

    /// For data that is not of vertices. Keyframes' times need their bounds.
    std::size_t accessorIndex(const Attribute& values, GltfBuffer::Use use, bool withBounds = false);

    /// The copyright notices of the prefabs that were used, a line each.
    std::string copyright() const;

private:
    using Json = nlohmann::json;

    Json primitiveOf(const Prefab& prefab, const Primitive& primitive);
    Json attributesOf(const Attributes& attributes, bool isMorphTarget);
    std::size_t addVertices(const Attribute& values);
    std::size_t materialIndex(const Prefab& prefab, std::size_t material);
    std::size_t textureIndex(const ModelTexture& texture);
    std::size_t variantIndex(const std::string& name);

    GltfDocument& document_;
    GltfMeshes& meshes_;
    bool hasPlainImages_;
    GltfIndices indices_;
    std::map<std::tuple<const Attribute*, GltfBuffer::Use, bool>, std::size_t> accessors_;
    std::map<std::string, std::size_t> variants_;
    std::set<std::string> copyrights_;
};

}  // namespace baker
