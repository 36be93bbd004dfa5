#include "export/images/sea_textures.hpp"

#include <landbake/detail/ground.hpp>
#include <landbake/detail/land.hpp>

#include "base/parallel.hpp"
#include "export/images/minimap.hpp"
#include "export/images/png.hpp"
#include "export/images/svg.hpp"
#include "geometry/mesh.hpp"

namespace baker {
namespace {

using landbake::detail::Land;

/// Uncompressed, with one channel and no mipmaps.
std::string ddsOf(std::span<const std::uint16_t> pixels, std::uint32_t width, std::uint32_t height) {
    struct {
        std::array<char, 4> magic = {'D', 'D', 'S', ' '};
        std::uint32_t size = 124, fieldsInUse = 0x100F, height, width, bytesInRow, depth = 0, mipmaps = 0;
        std::array<char, 44> reserved = {"landbake"};  // The mark that marks.cpp looks for.
        std::uint32_t formatSize = 32, isLuminance = 0x20000, fourCc = 0, bits = 16;
        std::array<std::uint32_t, 4> masks = {0xFFFF};
        std::array<std::uint32_t, 5> capabilities = {0x1000};
    } const header{.height = height, .width = width, .bytesInRow = 2 * width};
    return std::string(reinterpret_cast<const char*>(&header), sizeof header)
        .append(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes());
}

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

    SeaTexture textureOf(std::string bytes, std::string_view ending) const {
        return {std::move(bytes), ending, toSea({}),
                toSea({static_cast<double>(width), static_cast<double>(height)})};
    }

    template <class Pixel>
    SeaTexture encode(const std::vector<Pixel>& pixels, int bits, PngColors colors) const {
        return textureOf(pngOf(std::as_bytes(std::span(pixels)), width, height, bits, colors), "png");
    }

    /// 16-bit grey. `shareAt` gives a point of the sea its brightness, from 0 to 1.
    SeaTexture greyTextureOf(const std::function<double(Vec2)>& shareAt, bool isDds) const {
        std::vector<std::uint16_t> pixels(size());
        forEachIndex(height, [&](std::size_t row) {
            for (std::size_t i = row * width; i < (row + 1) * width; ++i)
                pixels[i] = static_cast<std::uint16_t>(
                    std::lround(65535 * std::clamp(shareAt(centreOf(i)), 0.0, 1.0)));
        });
        return isDds ? textureOf(ddsOf(pixels, width, height), "dds") : encode(pixels, 16, PngColors::Grey);
    }

private:
    std::uint32_t countFor(double side) const {
        return static_cast<std::uint32_t>(std::max(1.0, std::ceil(side / metres - 1e-6)));
    }

    Vec2 corner_;
    Handedness handedness_;
};

Vec2 nearestOnMap(Vec2 point) {
    const double limit = toMetres(landbake::detail::mapLimit);
    return {std::clamp(point.x, -limit, limit), std::clamp(point.z, -limit, limit)};
}

/// Metres, negative on land.
double shoreDistance(const Land& land, Vec2 point) {
    const Vec2 onMap = nearestOnMap(point);
    const auto shore = nearestShore(land, toGrid(onMap));
    if (!shore) return Box::far;
    const double distance = length(shore->offset * 0.001 + (point - onMap));
    return onMap == point && isLand(land, toGrid(point)) ? -distance : distance;
}

/// Metres by which the seabed may miss its floor, and still count as on it.
constexpr double floorTolerance = 0.01;

/// Calls `visit(origin, corners, floorDepth)` for each triangle of the seabed that faces up.
template <class Visit>
void forEachSeabedFace(const landbake::World& world, const Visit& visit) {
    const auto& sections = tablesOf(world).terrain;
    for (const landbake::detail::SeabedPartRecord& part : sections.seabedParts) {
        const landbake::detail::GroundMesh mesh = meshOf(sections, part);
        for (const landbake::detail::GroundTriangle& triangle : mesh.triangles) {
            const auto [a, b, c] = triangle.corners;
            const Triangle3 corners{mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]};
            if (areaNormalOf(corners).y > 0)
                visit(toMetres(part.origin), corners, sections.seabed[0].floorDepth);
        }
    }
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

SeaTexture writeMinimapPng(const landbake::World& world, int pixels) {
    const Raster raster(minimapBounds(world), pixels, world.settings().handedness());
    const Land& land = tablesOf(world).land;
    const double line = std::max(1.0, pixels / 1024.0);
    std::vector<Rgb> picture(raster.size(), minimapColors.sea);
    for (std::size_t i = 0; i < picture.size(); ++i) {
        const double distance = shoreDistance(land, raster.centreOf(i)) / raster.metres;
        paint(picture[i], minimapColors.land, -distance);
        paint(picture[i], minimapColors.outline, 0.75 * line - std::abs(distance),
              minimapColors.outlineOpacity);
    }
    for (const landbake::Harbor harbor : world.harbors()) {
        paintHarbor(picture, raster, planOf(harbor.dock().position()),
                    harbor.safeZoneRadius() / raster.metres, line);
    }
    return raster.encode(picture, 8, PngColors::Rgb);
}

Box waterBounds(const landbake::World& world, double shoreRange) {
    const Handedness handedness = world.settings().handedness();
    Box page = minimapBounds(world).grown(std::ceil(shoreRange));
    forEachSeabedFace(world, [&](Vec2 origin, const Triangle3& corners, double floorDepth) {
        const auto isOnFloor = [&](const Float3& v) {
            return std::abs(double{v[1]} + floorDepth) <= floorTolerance;
        };
        if (std::ranges::all_of(corners, isOnFloor)) return;
        for (const Vec2 corner : planOf(corners)) page = page.with(fromAbove(origin + corner, handedness));
    });
    return {{std::floor(page.min.x), std::floor(page.min.z)}, {std::ceil(page.max.x), std::ceil(page.max.z)}};
}

SeaTexture writeShoreMap(const landbake::World& world, int pixels, double range, bool isDds) {
    const Raster raster(waterBounds(world, range), pixels, world.settings().handedness());
    const Land& land = tablesOf(world).land;
    return raster.greyTextureOf([&](Vec2 point) { return (1 + shoreDistance(land, point) / range) / 2; },
                                isDds);
}

std::optional<double> depthRangeOf(const landbake::World& world) {
    const auto seabed = tablesOf(world).terrain.seabed;
    if (seabed.empty()) return std::nullopt;
    double range = seabed[0].floorDepth;
    forEachSeabedFace(world, [&](Vec2 /*origin*/, const Triangle3& corners, double floorDepth) {
        const double depth = -double{std::min({corners[0][1], corners[1][1], corners[2][1]})};
        if (depth > floorDepth + floorTolerance) range = std::max(range, std::ceil(depth));
    });
    return range;
}

SeaTexture writeDepthMap(const landbake::World& world, const Box& page, int pixels, double range,
                         bool isDds) {
    const Raster raster(page, pixels, world.settings().handedness());
    return raster.greyTextureOf([&](Vec2 point) { return *world.depth(nearestOnMap(point)) / range; }, isDds);
}

}  // namespace baker
