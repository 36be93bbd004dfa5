#include "source/import/svg_shapes.hpp"

#include <fmt/format.h>

#include <array>
#include <numbers>

#include "base/text.hpp"
#include "source/import/svg_values.hpp"
#include "source/import/xml.hpp"

namespace baker {
namespace {

std::optional<double> svgLength(pugi::xml_node element, const char* name, double whole) {
    std::string_view text = trimmed(element.attribute(name).value());
    // "21." is no number in SVG, but files have it.
    if (text.size() > 1 && text.ends_with('.')) text.remove_suffix(1);
    if (text.empty() || text == "auto") return std::nullopt;
    if (const std::optional<double> pixels = lengthIn(text, whole)) return pixels;
    throw ImportFault{{code::schema,
                       {pointerTo(element)},
                       fmt::format("the {} of this element, \"{}\", is not a length", name, shortened(text)),
                       "give a number, alone or with px, mm, cm, in, pt, pc or %"}};
}

/// Either stands in for the other.
Vec2 radiiOf(pugi::xml_node shape, Vec2 viewport) {
    const std::optional<double> rx = svgLength(shape, "rx", viewport.x);
    const std::optional<double> ry = svgLength(shape, "ry", viewport.z);
    return {rx.value_or(ry.value_or(0)), ry.value_or(rx.value_or(0))};
}

std::string rectangleData(pugi::xml_node shape, Vec2 viewport) {
    const Vec2 at = positionOf(shape, viewport);
    const Vec2 size = sizeOf(shape, viewport, {0, 0});
    if (size.x <= 0 || size.z <= 0) return "";
    const Vec2 radii = radiiOf(shape, viewport);
    if (radii.x <= 0 || radii.z <= 0)
        return fmt::format("M{} {}h{}v{}H{}Z", at.x, at.z, size.x, size.z, at.x);
    const double rx = std::min(radii.x, size.x / 2);
    const double ry = std::min(radii.z, size.z / 2);
    return fmt::format("M{0} {1}h{2}{6}{4} {5}v{3}{6}-{4} {5}h-{2}{6}-{4} -{5}v-{3}{6}{4} -{5}Z", at.x + rx,
                       at.z, size.x - 2 * rx, size.z - 2 * ry, rx, ry, fmt::format("a{} {} 0 0 1 ", rx, ry));
}

std::string ellipseData(pugi::xml_node shape, Vec2 viewport, Vec2 radii) {
    if (radii.x <= 0 || radii.z <= 0) return "";
    const double x = svgLength(shape, "cx", viewport.x).value_or(0);
    const double y = svgLength(shape, "cy", viewport.z).value_or(0);
    return fmt::format("M{0} {2}A{3} {4} 0 0 1 {1} {2}A{3} {4} 0 0 1 {0} {2}Z", x + radii.x, x - radii.x, y,
                       radii.x, radii.z);
}

}  // namespace

bool isSvgShape(std::string_view kind) {
    constexpr std::array<std::string_view, 6> kinds = {"path",    "rect",    "circle",
                                                       "ellipse", "polygon", "polyline"};
    return std::ranges::find(kinds, kind) != kinds.end();
}

std::string pathDataOf(pugi::xml_node shape, Vec2 viewport) {
    const std::string_view kind = localName(shape);
    if (kind == "path") return shape.attribute("d").value();
    if (kind == "rect") return rectangleData(shape, viewport);
    if (kind == "ellipse") return ellipseData(shape, viewport, radiiOf(shape, viewport));
    if (kind == "circle") {
        const double radius = svgLength(shape, "r", length(viewport) / std::numbers::sqrt2).value_or(0);
        return ellipseData(shape, viewport, {radius, radius});
    }
    std::string_view points = trimmed(shape.attribute("points").value());
    if (points.ends_with(',')) points.remove_suffix(1);
    return points.empty() ? "" : fmt::format("M{}{}", points, kind == "polygon" ? "Z" : "");
}

Vec2 positionOf(pugi::xml_node element, Vec2 viewport) {
    return {svgLength(element, "x", viewport.x).value_or(0), svgLength(element, "y", viewport.z).value_or(0)};
}

Vec2 sizeOf(pugi::xml_node element, Vec2 viewport, Vec2 otherwise) {
    return {svgLength(element, "width", viewport.x).value_or(otherwise.x),
            svgLength(element, "height", viewport.z).value_or(otherwise.z)};
}

std::optional<Box> viewBoxOf(pugi::xml_node element) {
    const std::vector<double> numbers = numberListIn(element.attribute("viewBox").value());
    if (numbers.size() != 4 || numbers[2] <= 0 || numbers[3] <= 0) return std::nullopt;
    return Box{{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
}

Vec2 pageSizeOf(pugi::xml_node root) {
    const Vec2 size{lengthIn(root.attribute("width").value(), 0).value_or(0),
                    lengthIn(root.attribute("height").value(), 0).value_or(0)};
    const std::optional<Box> view = viewBoxOf(root);
    if (!view || (size.x > 0 && size.z > 0)) return size;
    const double factor = std::max(size.x / view->size().x, size.z / view->size().z);
    return view->size() * (factor > 0 ? factor : 1);
}

PlaneTransform fitOf(pugi::xml_node element, Vec2 size) {
    const std::optional<Box> view = viewBoxOf(element);
    if (!view) return {};
    const std::string_view aspect = element.attribute("preserveAspectRatio").value();
    const auto says = [&](std::string_view word) { return aspect.find(word) != std::string_view::npos; };
    Vec2 factors{size.x / view->size().x, size.z / view->size().z};
    if (!says("none"))
        factors.x = factors.z =
            says("slice") ? std::max(factors.x, factors.z) : std::min(factors.x, factors.z);
    const Vec2 spare = size - PlaneTransform::stretch(factors)(view->size());
    const auto share = [&](std::string_view least, std::string_view most) {
        return says(least) ? 0 : says(most) ? 1 : 0.5;
    };
    return PlaneTransform::shift({spare.x * share("xMin", "xMax"), spare.z * share("YMin", "YMax")}) *
           PlaneTransform::stretch(factors) * PlaneTransform::shift(view->min * -1);
}

}  // namespace baker
