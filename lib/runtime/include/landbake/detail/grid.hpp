// SPDX-License-Identifier: MIT
// The millimetre grid on which all land lies, and the exact tests that baker and runtime share.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>

#include <landbake/types.hpp>

namespace landbake::detail {

/// Millimetres.
struct Point {
    std::int32_t x = 0, z = 0;
    friend auto operator<=>(const Point&, const Point&) = default;
};

/// No stored coordinate is larger, so `turn` cannot overflow. Maps end at 500 km; the rest is room for
/// what lies round a harbour.
inline constexpr std::int32_t gridLimit = 1'000'000'000;

inline std::int32_t toMillimetres(double metres) {
    return static_cast<std::int32_t>(std::llround(metres * 1000));
}
inline double toMetres(std::int64_t millimetres) { return static_cast<double>(millimetres) / 1000; }
inline Point toGrid(Vec2 p) { return {toMillimetres(p.x), toMillimetres(p.z)}; }
inline Vec2 toMetres(Point p) { return {toMetres(p.x), toMetres(p.z)}; }

/// Twice the area of abc: positive when it runs counter-clockwise, with x to the right and z up.
inline std::int64_t turn(Point a, Point b, Point c) {
    return (std::int64_t{b.x} - a.x) * (std::int64_t{c.z} - a.z) -
           (std::int64_t{b.z} - a.z) * (std::int64_t{c.x} - a.x);
}

/// The dot product of b - a and c - a.
inline std::int64_t along(Point a, Point b, Point c) {
    return (std::int64_t{b.x} - a.x) * (std::int64_t{c.x} - a.x) +
           (std::int64_t{b.z} - a.z) * (std::int64_t{c.z} - a.z);
}

inline std::int64_t squaredDistance(Point a, Point b) { return along(a, b, b); }

inline int sign(std::int64_t value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

inline bool onSegment(Point p, Point a, Point b) { return turn(a, b, p) == 0 && along(p, a, b) <= 0; }

/// Whether ab and cd share a point, their ends included.
inline bool segmentsMeet(Point a, Point b, Point c, Point d) {
    const int sideC = sign(turn(a, b, c));
    const int sideD = sign(turn(a, b, d));
    if (sideC * sideD > 0) return false;
    if (sideC != 0 || sideD != 0) return sign(turn(c, d, a)) * sign(turn(c, d, b)) <= 0;
    return onSegment(a, c, d) || onSegment(b, c, d) || onSegment(c, a, b);
}

/// Whether p is less than `reach` millimetres from ab. Each side of the comparison is rounded once, so
/// a point at exactly that distance is not closer.
inline bool closerThan(double reach, Point p, Point a, Point b) {
    if (along(a, b, p) <= 0) return static_cast<double>(squaredDistance(p, a)) < reach * reach;
    if (along(b, a, p) <= 0) return static_cast<double>(squaredDistance(p, b)) < reach * reach;
    const auto area = static_cast<double>(turn(a, b, p));
    return area * area < reach * reach * static_cast<double>(squaredDistance(a, b));
}

}  // namespace landbake::detail
