// Points, vectors and boxes on the sea plane. "Left" and "counter-clockwise" take x to the right and z up,
// whatever the map's handedness.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

#include <landbake/detail/grid.hpp>
#include <landbake/types.hpp>

namespace baker {

using landbake::Vec2;
using landbake::Vec3;
using landbake::detail::cross;
using landbake::detail::dot;
using landbake::detail::inMillimetres;
using landbake::detail::isOnMap;
using landbake::detail::leftOf;
using landbake::detail::length;
using landbake::detail::operator*;
using landbake::detail::operator+;
using landbake::detail::operator-;
using landbake::detail::Point;
using landbake::detail::toGrid;
using landbake::detail::toMetres;
using landbake::detail::toMillimetres;
using landbake::detail::unit;

inline Vec2 lerp(Vec2 a, Vec2 b, double t) { return a + (b - a) * t; }

inline Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Vec3 operator*(Vec3 a, double scale) { return {a.x * scale, a.y * scale, a.z * scale}; }
inline Vec3 lerp(Vec3 a, Vec3 b, double t) { return a + (b - a) * t; }

inline Vec2 planOf(Vec3 point) { return {point.x, point.z}; }

/// From `from` to `to`, in metres. Subtracting on the grid keeps it the same wherever the map lies.
inline Vec2 offset(Point from, Point to) { return toMetres(to - from); }

/// The `t` in 0..1 of the point of ab that is nearest to p.
inline double nearestAlong(Vec2 p, Vec2 a, Vec2 b) {
    return a == b ? 0 : std::clamp(dot(p - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
}

inline double distanceToSegment(Vec2 p, Vec2 a, Vec2 b) {
    return length(p - lerp(a, b, nearestAlong(p, a, b)));
}

/// Empty until something is added.
struct Box {
    static constexpr double far = std::numeric_limits<double>::infinity();
    Vec2 min{far, far}, max{-far, -far};

    static Box of(Vec2 a, Vec2 b) { return Box{a, a}.with(b); }
    static Box of(Point a, Point b) { return of(toMetres(a), toMetres(b)); }
    static Box of(std::span<const Point> points) {
        Box box;
        for (const Point point : points) box = box.with(toMetres(point));
        return box;
    }
    static Box around(Vec2 centre, double reach) { return Box{centre, centre}.grown(reach); }

    Box with(Vec2 p) const {
        return {{std::min(min.x, p.x), std::min(min.z, p.z)}, {std::max(max.x, p.x), std::max(max.z, p.z)}};
    }
    Box with(const Box& other) const { return other.isEmpty() ? *this : with(other.min).with(other.max); }
    /// What the two share.
    Box within(const Box& other) const {
        if (!meets(other)) return {};
        return {{std::max(min.x, other.min.x), std::max(min.z, other.min.z)},
                {std::min(max.x, other.max.x), std::min(max.z, other.max.z)}};
    }
    Box grown(double margin) const { return {min - Vec2{margin, margin}, max + Vec2{margin, margin}}; }
    Vec2 size() const { return max - min; }
    double area() const { return isEmpty() ? 0 : size().x * size().z; }
    Vec2 centre() const { return lerp(min, max, 0.5); }
    bool meets(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.z <= other.max.z && other.min.z <= max.z;
    }
    bool isEmpty() const { return min.x > max.x; }
};

struct Interval {
    double least = 0, most = 0;
    bool has(double value) const { return value >= least && value <= most; }
};

/// A closed loop: edge i runs from vertex i to the next.
using Ring = std::vector<Point>;

/// An outline, then its holes.
using Polygon = std::vector<Ring>;

inline std::size_t vertexCount(const Polygon& polygon) {
    std::size_t count = 0;
    for (const Ring& ring : polygon) count += ring.size();
    return count;
}

/// The vertex after, and the one before, `index` in a loop.
template <class Loop>
const auto& after(const Loop& loop, std::size_t index) {
    return loop[index + 1 == loop.size() ? 0 : index + 1];
}
template <class Loop>
const auto& before(const Loop& loop, std::size_t index) {
    return loop[index == 0 ? loop.size() - 1 : index - 1];
}

}  // namespace baker
