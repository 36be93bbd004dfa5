// The small languages of SVG's attributes.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "source/import/curves.hpp"

namespace baker {

struct PathData {
    std::vector<Subpath> subpaths;
    std::size_t points = 0;   ///< Starts, and ends of segments.
    std::string_view unread;  ///< From the first mistake on. A browser draws what comes before it.
};

/// Stops once there are more than `mostPoints`.
PathData pathDataIn(std::string_view text, std::size_t mostPoints);

/// As an attribute or as CSS spells it.
std::optional<PlaneTransform> transformIn(std::string_view text);

/// In pixels, of which an inch has 96. A percentage is of `whole`.
std::optional<double> lengthIn(std::string_view text, double whole);

/// The numbers before the first mistake.
std::vector<double> numberListIn(std::string_view text);

/// 0xRRGGBB.
std::optional<std::uint32_t> colorIn(std::string_view text);

}  // namespace baker
