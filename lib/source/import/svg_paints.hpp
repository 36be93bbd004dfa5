// What an element's style fills and strokes it with.
#pragma once

#include <string>

#include "source/import/svg_style.hpp"

namespace baker {

bool isZeroOpacity(std::string_view opacity);

/// The `Fill` or the `Stroke`: "#rrggbb" for a plain colour, and empty for none.
std::string paintOf(const SvgStyle& style, Css property);

bool isDarkPaint(const std::string& paint);

/// Figma saves an inside or outside stroke as a second, filled shape, through a mask that is named for it.
bool isFigmaStroke(const SvgStyle& style);

}  // namespace baker
