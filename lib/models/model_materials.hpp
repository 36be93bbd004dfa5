#pragma once

#include <functional>
#include <memory>
#include <string>

#include "model/material.hpp"

struct aiMaterial;

namespace baker {

/// Gives the texture that a material names, or null.
using TextureSource = std::function<std::shared_ptr<const Texture>(const std::string& name)>;

/// Colours are taken to be linear, as glTF has them and as Blender writes the other formats.
Material materialOf(const aiMaterial& given, bool isGltf, const TextureSource& textures);

}  // namespace baker
