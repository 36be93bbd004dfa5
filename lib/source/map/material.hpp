#pragma once

#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <string>

namespace baker {

/// The materials that landbake itself gives to land.
namespace landMaterial {
inline constexpr const char *sand = "LandSand", *rock = "LandRock", *grass = "LandGrass", *snow = "LandSnow",
                            *ore = "LandOre", *basalt = "LandBasalt";
}

/// An image file, as it was read.
struct Texture {
    std::string bytes;
    std::string mimeType;
    std::string name;  ///< May be empty.
};

/// Red, green and blue, each 0..1.
using Color = std::array<double, 3>;

/// A file that a map names.
struct NamedFile {
    std::string path;     ///< From the map's folder; empty for none.
    std::string pointer;  ///< Its place in the map file.
};

/// The tiling textures that the bake makes.
enum class Grain { None, Rock, Sand, Grass };

/// What every format holds of a material, in glTF's terms.
struct Material {
    enum Slot : std::size_t { BaseColor, Normal, Emissive, SlotCount };

    Color color{};  ///< sRGB, each 0..1, as is `emissive`.
    double roughness = 0, metallic = 0, opacity = 1;
    Color emissive{};
    std::string alphaMode = "OPAQUE";
    std::array<std::shared_ptr<const Texture>, SlotCount> textures;  ///< PNG or JPEG.
    // For a map's own materials, whose UVs are metres. The build makes `textures` from the files, or else
    // from the grain.
    double tileSize = 1;  ///< Metres from one repeat of the textures to the next.
    std::array<NamedFile, SlotCount> textureFiles;
    Grain grain = Grain::None;
};

using Materials = std::map<std::string, Material, std::less<>>;

/// Rounding hides the last digits, in which C libraries differ.
inline double toLinear(double srgb) {
    return std::round(1e5 * (srgb <= 0.04045 ? srgb / 12.92 : std::pow((srgb + 0.055) / 1.055, 2.4))) / 1e5;
}

inline Color toLinear(const Color& srgb) { return {toLinear(srgb[0]), toLinear(srgb[1]), toLinear(srgb[2])}; }

inline double toSrgb(double linear) {
    return std::round(1e6 *
                      (linear <= 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1 / 2.4) - 0.055)) /
           1e6;
}

}  // namespace baker
