#pragma once

#include "source/models/model_input.hpp"

namespace baker {

struct TextureRead {
    std::shared_ptr<const Texture> texture;
    std::string fault;  ///< Why there is none, such as "it is empty".
};

/// A texture that every format can hold, from a PNG, JPEG or WebP file. `input` holds the budget, and the
/// images that are known already.
TextureRead readTexture(std::string_view bytes, const std::string& name, ModelInput& input);

}  // namespace baker
