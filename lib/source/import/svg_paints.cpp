#include "source/import/svg_paints.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "source/import/svg_values.hpp"

namespace baker {

bool isZeroOpacity(std::string_view opacity) { return numberIn<double>(opacity) == 0.0 || opacity == "0%"; }

std::string paintOf(const SvgStyle& style, Css property) {
    // A long value, such as a gradient's address and its fallback, is told from others by its start.
    constexpr std::size_t enough = 100;
    std::string paint = lowerCase(style[property].substr(0, enough));
    if (paint == "currentcolor")
        paint = style[Css::CurrentColor].empty() ? "black"
                                                 : lowerCase(style[Css::CurrentColor].substr(0, enough));
    if (paint.empty() && property == Css::Fill) paint = "black";
    const std::string tight = escaped(paint, {{" ", ""}});
    const bool isClear = paint == "none" || paint == "transparent" ||
                         (paint.size() == 9 && paint[0] == '#' && paint.ends_with("00")) ||
                         (tight.starts_with("rgba(") && tight.ends_with(",0)"));
    if (isClear || (property == Css::Fill && isZeroOpacity(style[Css::FillOpacity].substr(0, enough))))
        return "";
    const std::optional<std::uint32_t> color = colorIn(paint);
    return color ? fmt::format("#{:06x}", *color) : paint;
}

bool isDarkPaint(const std::string& paint) {
    const std::uint32_t color = colorIn(paint).value_or(0xFFFFFF);
    return 0.21 * (color >> 16U) + 0.72 * (color >> 8U & 255U) + 0.07 * (color & 255U) < 127.5;
}

bool isFigmaStroke(const SvgStyle& style) {
    const std::string_view mask = style[Css::Mask];
    return mask.starts_with("url(#path-") && paintOf(style, Css::Stroke).empty() &&
           (mask.find("-inside-") != std::string_view::npos ||
            mask.find("-outside-") != std::string_view::npos);
}

}  // namespace baker
