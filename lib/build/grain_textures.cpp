#include "build/grain_textures.hpp"

#include "bake/natural/grain.hpp"
#include "export/images/png.hpp"

namespace baker {
namespace {

std::shared_ptr<const Texture> textureOf(Grain grain, const char* name) {
    const auto [side, pixels] = imageOf(grain);
    return std::make_shared<const Texture>(
        Texture{pngOf(std::as_bytes(std::span(pixels)), side, side, 8, PngColors::Grey), "image/png", name});
}

}  // namespace

void addGrainTextures(Materials& materials) {
    for (auto& [name, material] : materials) {
        if (material.grain == Grain::None) continue;
        static const std::map<Grain, std::shared_ptr<const Texture>> textures = {
            {Grain::Rock, textureOf(Grain::Rock, "rock")},
            {Grain::Sand, textureOf(Grain::Sand, "sand")},
            {Grain::Grass, textureOf(Grain::Grass, "grass")}};
        material.textures[Material::BaseColor] = textures.at(material.grain);
    }
}

}  // namespace baker
