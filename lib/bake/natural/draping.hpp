#pragma once

#include "bake/natural/sheet.hpp"
#include "geometry/triangulation.hpp"

namespace baker {

/// Where a triangle needs another vertex so that none of it lies flat on the water: the middle of a side that
/// cuts from shore to shore, or its own if it has only shores for sides.
inline std::optional<Vec2> placeToLift(const PatchTriangle& triangle) {
    const auto& [corners, isBorder] = triangle;
    for (std::size_t k = 0; k < 3; ++k) {
        if (!isBorder[k] && corners[k].y == 0 && after(corners, k).y == 0)
            return onFloatGrid(planOf(lerp(corners[k], after(corners, k), 0.5)));
    }
    if (!isBorder[0] || !isBorder[1] || !isBorder[2]) return std::nullopt;
    return onFloatGrid(planOf(corners[0] + corners[1] + corners[2]) * (1.0 / 3));
}

/// Metres. No vertex is put nearer than this to a shore.
inline constexpr double leastInset = 0.02;

}  // namespace baker
