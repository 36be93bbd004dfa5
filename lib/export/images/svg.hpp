// What the SVG writers share.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "source/map/map.hpp"

namespace baker {

/// For an element's content or an attribute in double quotes.
std::string xmlText(std::string_view text);

/// The sea from above, with +x to the right and y down the page.
inline Vec2 fromAbove(Vec2 point, Handedness handedness) {
    return {point.x, handedness == Handedness::Left ? 0 - point.z : point.z};
}

/// A path's `d`, with a closed figure for each ring.
std::string pathData(std::span<const Ring> rings, const std::function<Vec2(Point)>& onPage);

}  // namespace baker
