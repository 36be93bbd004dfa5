// Angles are degrees. Each result is rounded, to hide the last digits, in which C libraries differ.
#pragma once

#include <numbers>

#include "base/plane.hpp"

namespace baker {

inline constexpr double radiansInDegree = std::numbers::pi / 180;

inline double withoutLastDigits(double value) { return std::round(value * 1e9) / 1e9 + 0.0; }

/// The rise for each metre of a slope.
inline double riseAt(double slope) { return withoutLastDigits(std::tan(slope * radiansInDegree)); }

/// The reverse.
inline double slopeWith(double rise) { return withoutLastDigits(std::atan(rise) / radiansInDegree); }

/// 0 is +z, and 90 is +x.
inline Vec2 directionAt(double heading) {
    return {withoutLastDigits(std::sin(heading * radiansInDegree)),
            withoutLastDigits(std::cos(heading * radiansInDegree))};
}

}  // namespace baker
