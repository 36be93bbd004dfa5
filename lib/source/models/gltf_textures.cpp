#include "source/models/gltf_textures.hpp"

#include "source/models/images.hpp"

namespace baker {
namespace {

nlohmann::json samplerOf(const GltfEntry& given) {
    nlohmann::json sampler = nlohmann::json::object();
    const auto keepIfOneOf = [&](const char* key, std::initializer_list<std::size_t> allowed) {
        if (const std::size_t value = given[key].whole(0); std::ranges::count(allowed, value) > 0)
            sampler[key] = value;
    };
    // The numbers are those of the glTF 2.0 specification.
    keepIfOneOf("magFilter", {9728, 9729});
    keepIfOneOf("minFilter", {9728, 9729, 9984, 9985, 9986, 9987});
    keepIfOneOf("wrapS", {10497, 33071, 33648});
    keepIfOneOf("wrapT", {10497, 33071, 33648});
    return sampler;
}

void addGltfImage(ModelTexture& texture, const GltfEntry& image, GltfBytes& bytes, ModelInput& input) {
    const std::string uri = image["uri"].text();
    const bool isFile = !uri.empty() && !uri.starts_with("data:");
    addImage(texture, uri.empty() ? bytes.view(image["bufferView"]) : bytes.atUri(image["uri"]),
             isFile ? uri : image.pointer(), image["name"].text(), input);
}

/// The indices of its images, the plain one first.
std::vector<std::size_t> imagesOf(const GltfEntry& texture, const GltfEntry& images) {
    std::vector<std::size_t> indices;
    if (texture["source"]) indices.push_back(texture["source"].indexIn(images));
    for (const char* name : {"EXT_texture_webp", "KHR_texture_basisu", "EXT_texture_avif"}) {
        if (const GltfEntry source = texture.extension(name)["source"])
            indices.push_back(source.indexIn(images));
    }
    return indices;
}

}  // namespace

std::vector<ModelTexture> readGltfTextures(GltfBytes& bytes, ModelInput& input) {
    const GltfEntry root = bytes.root();
    std::vector<ModelTexture> textures;
    std::map<std::vector<std::size_t>, ModelTexture> byImages;
    for (const GltfEntry& given : root["textures"].items()) {
        const auto [known, isNew] = byImages.try_emplace(imagesOf(given, root["images"]));
        if (known->first.empty())
            input.lacks.push_back("its texture " + given.pointer() + ", which has no image of a known kind");
        for (std::size_t i = 0; isNew && i < known->first.size(); ++i)
            addGltfImage(known->second, root["images"].at(known->first[i]), bytes, input);
        ModelTexture& texture = textures.emplace_back(known->second);
        if (given["sampler"]) texture.sampler = samplerOf(given["sampler"].elementOf(root["samplers"]));
        texture.fields = given.only({"name", "extras"});
    }
    return textures;
}

}  // namespace baker
