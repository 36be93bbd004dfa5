#include "source/models/texture_file.hpp"

#include <landbake/detail/format.hpp>

#include "source/models/images.hpp"

namespace baker {
namespace {

/// Whether a PNG or a JPEG file has the mark that ends it, after the start of its last picture.
bool hasItsEnd(const Texture& image) {
    if (image.mimeType == "image/png") return image.bytes.rfind("IEND") != std::string::npos;
    return image.bytes.find("\xFF\xD9", image.bytes.find("\xFF\xDA")) != std::string::npos;
}

}  // namespace

TextureRead readTexture(std::string_view bytes, const std::string& name, ModelInput& input) try {
    if (bytes.starts_with(landbake::detail::lfsPointerStart))
        return {.fault = "it is a Git LFS pointer; run `git lfs pull`"};
    ModelTexture texture;
    addImage(texture, bytes, name, name, input);
    if (!texture.image) return {.fault = "it is not a whole PNG, JPEG or WebP image"};
    if (!hasItsEnd(*texture.image)) return {.fault = "it is cut short"};
    return {texture.image};
} catch (const ModelError& error) {
    return {.fault = std::string("with it, the map's set of textures ") + error.what()};
}

}  // namespace baker
