#include "build/grain_textures.hpp"

#include "bake/natural/grain.hpp"
#include "export/images/png.hpp"

namespace baker {
namespace {

std::shared_ptr<const Texture> textureOf(Grain grain) {
    const auto [side, pixels] = imageOf(grain);
    const char* name = grain == Grain::Rock ? "rock" : grain == Grain::Sand ? "sand" : "grass";
    return std::make_shared<const Texture>(
        Texture{pngOf(std::as_bytes(std::span(pixels)), side, side, 8, PngColors::Grey), "image/png", name});
}

}  // namespace

void addGrainTextures(Materials& materials) {
    std::map<Grain, std::shared_ptr<const Texture>> made;
    for (auto& [name, material] : materials) {
        if (material.grain == Grain::None) continue;
        std::shared_ptr<const Texture>& texture = made[material.grain];
        if (!texture) texture = textureOf(material.grain);
        material.textures[Material::BaseColor] = texture;
    }
}

}  // namespace baker
