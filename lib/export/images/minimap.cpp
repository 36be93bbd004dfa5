#include "export/images/minimap.hpp"

#include <fmt/format.h>

#include "export/images/svg.hpp"

namespace baker {
namespace {

/// The picture's longer side, in pixels.
constexpr double pictureSize = 1024;

std::string hexOf(const std::array<std::uint8_t, 3>& color) {
    return fmt::format("#{:02x}", fmt::join(color, ""));
}

class Minimap {
public:
    Minimap(const Map& map, const BakedWorld& world) : map_(map), world_(world) {}

    std::string write() const {
        const Box view = bounds();
        const Vec2 size = view.size();
        const double pixel = std::max(size.x, size.z) / pictureSize;
        std::string svg = fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" width="{4:.0f}" height="{5:.0f}" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}">
<rect id="sea" x="{0:.0f}" y="{1:.0f}" width="{2:.0f}" height="{3:.0f}" fill="{8}"/>
<g id="islands" fill="{9}" fill-rule="evenodd" stroke="{6}" stroke-opacity="{10}" stroke-width="{7:.3f}" stroke-linejoin="round">
)",
            view.min.x, view.min.z, size.x, size.z, size.x / pixel, size.z / pixel,
            hexOf(minimapColors.outline), 1.5 * pixel, hexOf(minimapColors.sea), hexOf(minimapColors.land),
            minimapColors.outlineOpacity);
        for (const MapIsland& island : map_.islands) svg += pathOf(island);
        svg += fmt::format("</g>\n<g id=\"harbors\" fill=\"{}\" stroke-width=\"{:.3f}\">\n",
                           hexOf(minimapColors.harbor), pixel);
        for (const Harbor& harbor : world_.harbors) svg += markOf(harbor, 3 * pixel);
        return svg + "</g>\n</svg>\n";
    }

    Box bounds() const {
        Box box = map_.islands.empty() ? Box::around({}, 100) : Box{};
        for (const MapIsland& island : map_.islands) {
            for (const Point point : island.outline()) box = box.with(onPage(point));
        }
        for (const Harbor& harbor : world_.harbors) {
            box = box.with(Box::around(dockOf(harbor), map_.islands[harbor.island].safeZoneRadius));
        }
        box = box.grown(0.03 * std::max(box.size().x, box.size().z));
        return {{std::floor(box.min.x), std::floor(box.min.z)}, {std::ceil(box.max.x), std::ceil(box.max.z)}};
    }

private:
    Vec2 onPage(Point point) const { return fromAbove(toMetres(point), map_.settings.handedness); }

    Vec2 dockOf(const Harbor& harbor) const {
        return onPage(world_.islands[harbor.island].anchors[harbor.dock].position);
    }

    std::string pathOf(const MapIsland& island) const {
        const std::string path = pathData(island.rings, [&](Point vertex) { return onPage(vertex); });
        return fmt::format("<path d=\"{}\"><title>{}</title></path>\n", path, xmlText(island.id));
    }

    std::string markOf(const Harbor& harbor, double dotRadius) const {
        const MapIsland& island = map_.islands[harbor.island];
        return fmt::format(
            R"(<g><title>{0}</title><circle cx="{1}" cy="{2}" r="{3}" fill="none" stroke="{4}"/>)"
            R"(<circle cx="{1}" cy="{2}" r="{5:.3f}"/></g>)"
            "\n",
            xmlText(island.cityId), dockOf(harbor).x, dockOf(harbor).z, island.safeZoneRadius,
            hexOf(minimapColors.harbor), dotRadius);
    }

    const Map& map_;
    const BakedWorld& world_;
};

}  // namespace

Box minimapBounds(const Map& map, const BakedWorld& world) { return Minimap(map, world).bounds(); }

std::string writeMinimap(const Map& map, const BakedWorld& world) { return Minimap(map, world).write(); }

}  // namespace baker
