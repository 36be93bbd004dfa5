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
    explicit Minimap(const landbake::World& world) : world_(world) {}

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
        for (const landbake::Island island : world_.islands()) svg += pathOf(island);
        svg += fmt::format("</g>\n<g id=\"harbors\" fill=\"{}\" stroke-width=\"{:.3f}\">\n",
                           hexOf(minimapColors.harbor), pixel);
        for (const landbake::Harbor harbor : world_.harbors()) svg += markOf(harbor, 3 * pixel);
        return svg + "</g>\n</svg>\n";
    }

    Box bounds() const {
        Box box = world_.islands().empty() ? Box::around({}, 100) : Box{};
        for (const landbake::Island island : world_.islands()) {
            for (const Vec2 point : island.polygon()) box = box.with(onPage(point));
        }
        for (const landbake::Harbor harbor : world_.harbors()) {
            box = box.with(Box::around(dockOf(harbor), harbor.safeZoneRadius()));
        }
        box = box.grown(0.03 * std::max(box.size().x, box.size().z));
        return {{std::floor(box.min.x), std::floor(box.min.z)}, {std::ceil(box.max.x), std::ceil(box.max.z)}};
    }

private:
    Vec2 onPage(Vec2 point) const { return fromAbove(point, world_.settings().handedness()); }

    Vec2 dockOf(landbake::Harbor harbor) const { return onPage(planOf(harbor.dock().position())); }

    std::string pathOf(landbake::Island island) const {
        const std::string path =
            pathData(ringsOf(island), [&](Point vertex) { return onPage(toMetres(vertex)); });
        return fmt::format("<path d=\"{}\"><title>{}</title></path>\n", path, xmlText(island.id()));
    }

    std::string markOf(landbake::Harbor harbor, double dotRadius) const {
        return fmt::format(
            R"(<g><title>{0}</title><circle cx="{1}" cy="{2}" r="{3}" fill="none" stroke="{4}"/>)"
            R"(<circle cx="{1}" cy="{2}" r="{5:.3f}"/></g>)"
            "\n",
            xmlText(harbor.cityId()), dockOf(harbor).x, dockOf(harbor).z, harbor.safeZoneRadius(),
            hexOf(minimapColors.harbor), dotRadius);
    }

    const landbake::World& world_;
};

}  // namespace

Box minimapBounds(const landbake::World& world) { return Minimap(world).bounds(); }

std::string writeMinimap(const landbake::World& world) { return Minimap(world).write(); }

}  // namespace baker
