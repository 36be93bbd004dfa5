// SPDX-License-Identifier: MIT
// The millimetre grid on which all land lies, and the exact tests that baker and runtime share.
#pragma once

#include <algorithm>
#include <cmath>
#include <compare>
#include <cstdint>
#include <span>
#include <utility>

#include <landbake/types.hpp>

namespace landbake::detail {

/// Millimetres.
struct Point {
    std::int32_t x = 0, z = 0;
    friend auto operator<=>(const Point&, const Point&) = default;
};

/// The sections of a file are spans for a reader, and vectors for the baker.
template <class Record>
using ConstSpan = std::span<const Record>;

/// No stored coordinate is larger, so `turn` cannot overflow. Maps end at 500 km; the rest is room for
/// what lies round a harbour.
inline constexpr std::int32_t gridLimit = 1'000'000'000;

/// Islands and the points of a query lie within this.
inline constexpr std::int32_t mapLimit = 500'000'000;

/// Rounds as `std::llround` does, without its call. Adding a full half would round up the double below 0.5.
inline std::int64_t nearestWhole(double value) {
    return static_cast<std::int64_t>(value + std::copysign(0.499'999'999'999'999'94, value));
}

inline std::int32_t toMillimetres(double metres) {
    return static_cast<std::int32_t>(nearestWhole(metres * 1000));
}
inline double toMetres(std::int64_t millimetres) { return static_cast<double>(millimetres) / 1000; }
inline Point toGrid(Vec2 p) { return {toMillimetres(p.x), toMillimetres(p.z)}; }
inline Vec2 toMetres(Point p) { return {toMetres(p.x), toMetres(p.z)}; }
inline Vec3 toMetres(Point p, std::int32_t y) { return {toMetres(p.x), toMetres(y), toMetres(p.z)}; }

/// Whether it rounds to a point within the limit of a map. False for NaN, as is `isAmount`.
inline bool isOnMap(Vec2 point) {
    return (std::abs(point.x * 1000) < mapLimit + 0.5) & (std::abs(point.z * 1000) < mapLimit + 0.5);
}

inline bool isAmount(double value) { return value >= 0 && value < HUGE_VAL; }

/// Metres. No two points of the grid are farther apart, so a greater distance means the same.
inline constexpr double farthest = 3e6;

/// An amount in millimetres, whose square fits 63 bits.
inline std::int64_t toReach(double metres) { return nearestWhole(std::min(metres, farthest) * 1000); }

/// Exact, where metres are rounded.
inline Vec2 inMillimetres(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.z)}; }

inline Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.z + b.z}; }
inline Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.z - b.z}; }
inline Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.z * scale}; }
inline Vec2 leftOf(Vec2 a) { return {-a.z, a.x}; }
inline double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.z * b.z; }
inline double cross(Vec2 a, Vec2 b) { return a.x * b.z - a.z * b.x; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }
inline Vec2 unit(Vec2 a) { return {a.x / length(a), a.z / length(a)}; }

inline double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Vec3 cross(Vec3 a, Vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
inline double length(Vec3 a) { return std::sqrt(dot(a, a)); }
inline Vec3 unit(Vec3 a) { return {a.x / length(a), a.y / length(a), a.z / length(a)}; }

/// Twice the area of abc: positive when it runs counter-clockwise, with x to the right and z up.
inline std::int64_t turn(Point a, Point b, Point c) {
    return (std::int64_t{b.x} - a.x) * (std::int64_t{c.z} - a.z) -
           (std::int64_t{b.z} - a.z) * (std::int64_t{c.x} - a.x);
}

inline Point operator+(Point a, Point b) { return {a.x + b.x, a.z + b.z}; }
inline Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
inline std::int64_t cross(Point a, Point b) { return turn({}, a, b); }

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

enum class Within { Outside, OnEdge, Inside };

/// By the count of crossings, so the ring may run either way.
inline Within placeIn(std::span<const Point> ring, Point point) {
    bool isInside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point a = ring[i];
        const Point b = ring[i + 1 == ring.size() ? 0 : i + 1];
        if (std::min(a.z, b.z) > point.z || std::max(a.z, b.z) < point.z) continue;
        if (onSegment(point, a, b)) return Within::OnEdge;
        if ((a.z > point.z) != (b.z > point.z) && (turn(a, b, point) > 0) == (b.z > a.z))
            isInside = !isInside;
    }
    return isInside ? Within::Inside : Within::Outside;
}

/// The high and the low word of |a * b|, which compare as the product does. Not every compiler has 128 bits.
inline std::pair<std::uint64_t, std::uint64_t> wideProduct(std::int64_t a, std::int64_t b) {
    constexpr std::uint64_t half = 0xFFFF'FFFF;
    const auto x = static_cast<std::uint64_t>(a < 0 ? -a : a);
    const auto y = static_cast<std::uint64_t>(b < 0 ? -b : b);
    const std::uint64_t first = (x >> 32U) * (y & half) + (((x & half) * (y & half)) >> 32U);
    const std::uint64_t second = (x & half) * (y >> 32U) + (first & half);
    return {(x >> 32U) * (y >> 32U) + (first >> 32U) + (second >> 32U), x * y};
}

/// Whether p is less than `reach` millimetres from ab. The square of `reach` fits 63 bits.
inline bool closerThan(std::int64_t reach, Point p, Point a, Point b) {
    if (along(a, b, p) <= 0) return squaredDistance(p, a) < reach * reach;
    if (along(b, a, p) <= 0) return squaredDistance(p, b) < reach * reach;
    const std::int64_t area = turn(a, b, p);
    return wideProduct(area, area) < wideProduct(reach * reach, squaredDistance(a, b));
}

inline double distance(Point a, Point b) { return std::sqrt(static_cast<double>(squaredDistance(a, b))); }

/// The cell of a grid, on one axis: division that rounds down on both sides of 0. The size is positive.
inline std::int64_t cellAlong(std::int64_t coordinate, std::int64_t cellSize) {
    return coordinate / cellSize - (coordinate % cellSize < 0 ? 1 : 0);
}

}  // namespace landbake::detail
