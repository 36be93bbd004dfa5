#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/subdivision.hpp"

namespace baker {

struct Snapped {
    Subdivision subdivision;           ///< Its points are distinct and sorted, and so are its borders.
    std::vector<std::size_t> pointOf;  ///< Where each of the original points went.
};

/// The spacing of floats at the farthest point, and no finer than an eighth of a millimetre.
inline double floatStepFor(const std::vector<Vec2>& points) {
    double reach = 1024;
    for (const Vec2 point : points) reach = std::max({reach, std::abs(point.x), std::abs(point.z)});
    return std::ldexp(double{std::numeric_limits<float>::epsilon()}, std::ilogb(reach));
}

/// Moves every point to a multiple of `step`, a power of two, without making borders cross: each border
/// bends through every rounded point whose cell it passes (Hobby, "Practical segment intersection with
/// finite precision output", 1999). A region that is squeezed flat vanishes, and its neighbours meet.
/// Gives nothing where regions overlap along a border.
std::optional<Snapped> snapRound(const Subdivision& exact, double step);

/// Snap-rounds loops that may cross and overlap to the millimetre grid. They are also cut where
/// they pass one of the `cuts`. A sliver that is squeezed flat leaves an edge of no winding. `traces` are
/// rounded with them.
Arrangement arrange(std::span<const Ring> loops, std::span<const Vec2> cuts = {},
                    std::span<const Ring> traces = {});

}  // namespace baker
