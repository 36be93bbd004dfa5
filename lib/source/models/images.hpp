#pragma once

#include "source/models/model_input.hpp"
#include "source/models/prefab.hpp"

namespace baker {

/// Gives a texture the image in these bytes, in the way that glTF has for its kind; a WebP image also gives a
/// PNG one, unless the texture has an image already. With no bytes, or those of an unknown kind, the input is
/// told that it lacks `place`. `name` is the image's own, or empty.
void addImage(ModelTexture& texture, std::optional<std::string_view> bytes, const std::string& place,
              const std::string& name, ModelInput& input);

inline bool hasImage(const ModelTexture& texture) { return texture.image || !texture.extensions.empty(); }

}  // namespace baker
