#pragma once

#include <nlohmann/json_fwd.hpp>

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

struct aiMaterial;
struct aiUVTransform;

namespace baker {

/// Gives the index of the texture that a material names, or nothing. `sampler` is glTF's.
using TextureSource =
    std::function<std::optional<std::size_t>(const std::string& name, const nlohmann::json& sampler)>;

/// An FBX or OBJ material as glTF's. Colours are taken to be linear, which is how Blender writes them. What
/// glTF has no place for is added to `unread`.
nlohmann::json gltfMaterialOf(const aiMaterial& given, const TextureSource& textures,
                              std::set<std::string>& unread);

/// The scale and offset of each colour texture in an .mtl file, by its material's name. Assimp skips them.
std::map<std::string, aiUVTransform> tilingsIn(const std::string& library);

}  // namespace baker
