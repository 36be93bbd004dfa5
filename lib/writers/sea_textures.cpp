#include "writers/sea_textures.hpp"

#include <png.h>

#include <stdexcept>

#include <landbake/detail/land.hpp>

#include "writers/minimap.hpp"
#include "writers/svg.hpp"

namespace baker {
namespace {

/// The centres of a picture's pixels, on the page.
class Raster {
public:
    Raster(const Box& page, int pixels, Handedness handedness)
        : metres(std::max(page.size().x, page.size().z) / pixels),
          width(countFor(page.size().x)),
          height(countFor(page.size().z)),
          corner_(page.min),
          handedness_(handedness) {}

    const double metres;  ///< To a pixel.
    const std::uint32_t width, height;

    std::size_t size() const { return std::size_t{width} * height; }
    Vec2 toPixels(Vec2 point) const { return (fromAbove(point, handedness_) - corner_) * (1 / metres); }
    /// The page is a mirror of the sea, so the way back is the same.
    Vec2 toSea(Vec2 pixel) const { return fromAbove(corner_ + pixel * metres, handedness_); }
    Vec2 centreOf(std::size_t index) const {
        const std::size_t row = index / width;
        return toSea({static_cast<double>(index % width) + 0.5, static_cast<double>(row) + 0.5});
    }

    SeaTexture encode(std::uint32_t format, const void* pixels) const {
        png_image image{.version = PNG_IMAGE_VERSION, .width = width, .height = height, .format = format};
        // More than the pixels take when nothing compresses.
        std::string png(4 * size() + 16 * std::size_t{height} + 4096, '\0');
        png_alloc_size_t bytes = png.size();
        if (png_image_write_to_memory(&image, png.data(), &bytes, 0, pixels, 0, nullptr) == 0)
            throw std::runtime_error(image.message);
        png.resize(bytes);
        return {std::move(png), toSea({}), toSea({static_cast<double>(width), static_cast<double>(height)})};
    }

private:
    std::uint32_t countFor(double side) const {
        return static_cast<std::uint32_t>(std::max(1.0, std::ceil(side / metres - 1e-6)));
    }

    Vec2 corner_;
    Handedness handedness_;
};

/// Metres, negative on land.
double shoreDistance(const Land& land, Vec2 point) {
    const double limit = toMetres(landbake::detail::mapLimit);
    const Vec2 onMap{std::clamp(point.x, -limit, limit), std::clamp(point.z, -limit, limit)};
    const auto shore = nearestShore(land, toGrid(onMap));
    if (!shore) return Box::far;
    const double distance = length(shore->offset * 0.001 + (point - onMap));
    return onMap == point && isLand(land, toGrid(point)) ? -distance : distance;
}

using Rgb = std::array<std::uint8_t, 3>;

/// `depth` is how many pixels inside the painted shape the pixel's centre is.
void paint(Rgb& pixel, Rgb color, double depth, double opacity = 1) {
    const double share = opacity * std::clamp(depth + 0.5, 0.0, 1.0);
    for (std::size_t i = 0; i < 3; ++i)
        pixel[i] = static_cast<std::uint8_t>(std::lround(pixel[i] + (color[i] - pixel[i]) * share));
}

void paintHarbor(std::vector<Rgb>& picture, const Raster& raster, Vec2 dock, double zone, double line) {
    const Vec2 centre = raster.toPixels(dock);
    const Box box = Box::around(centre, std::max(zone, 3 * line) + line + 1);
    const auto within = [](double value, std::uint32_t end) {
        return static_cast<std::uint32_t>(std::clamp<double>(value, 0, end));
    };
    for (std::uint32_t y = within(box.min.z, raster.height); y < within(box.max.z, raster.height); ++y) {
        for (std::uint32_t x = within(box.min.x, raster.width); x < within(box.max.x, raster.width); ++x) {
            const double distance = length(Vec2{x + 0.5, y + 0.5} - centre);
            paint(picture[std::size_t{y} * raster.width + x], minimapColors.harbor,
                  std::max(3 * line - distance, line / 2 - std::abs(distance - zone)));
        }
    }
}

}  // namespace

SeaTexture writeMinimapPng(const Map& map, const BakedWorld& world, int pixels) {
    const Raster raster(minimapBounds(map, world), pixels, map.settings.handedness);
    const Land land = viewOf(world.land);
    const double line = std::max(1.0, pixels / 1024.0);
    std::vector<Rgb> picture(raster.size(), minimapColors.sea);
    for (std::size_t i = 0; i < picture.size(); ++i) {
        const double distance = shoreDistance(land, raster.centreOf(i)) / raster.metres;
        paint(picture[i], minimapColors.land, -distance);
        paint(picture[i], minimapColors.outline, 0.75 * line - std::abs(distance),
              minimapColors.outlineOpacity);
    }
    for (const Harbor& harbor : world.harbors) {
        paintHarbor(picture, raster, toMetres(world.islands[harbor.island].anchors[harbor.dock].position),
                    map.islands[harbor.island].safeZoneRadius / raster.metres, line);
    }
    return raster.encode(PNG_FORMAT_RGB, picture.data());
}

SeaTexture writeShoreMap(const Map& map, const BakedWorld& world, int pixels, double range) {
    // With this margin its border is all open sea, so a shader may clamp to it.
    const Raster raster(minimapBounds(map, world).grown(std::ceil(range)), pixels, map.settings.handedness);
    const Land land = viewOf(world.land);
    std::vector<std::uint16_t> picture(raster.size());
    for (std::size_t i = 0; i < picture.size(); ++i)
        picture[i] = static_cast<std::uint16_t>(std::lround(
            32767.5 * (1 + std::clamp(shoreDistance(land, raster.centreOf(i)) / range, -1.0, 1.0))));
    return raster.encode(PNG_FORMAT_LINEAR_Y, picture.data());
}

}  // namespace baker
