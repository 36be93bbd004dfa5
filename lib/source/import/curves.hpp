// The curves of a picture, in its own coordinates: x runs to the right, and z runs down.
#pragma once

#include <optional>
#include <vector>

#include "base/plane.hpp"

namespace baker {

struct PlaneTransform {
    Vec2 xAxis{1, 0}, zAxis{0, 1}, origin{0, 0};

    static PlaneTransform shift(Vec2 way) { return {.origin = way}; }
    static PlaneTransform stretch(Vec2 factors) { return {{factors.x, 0}, {0, factors.z}}; }
    static PlaneTransform turn(double radians) {
        return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}};
    }

    Vec2 along(Vec2 way) const { return xAxis * way.x + zAxis * way.z; }
    Vec2 operator()(Vec2 point) const { return origin + along(point); }
    /// `inner` is applied first.
    PlaneTransform operator*(const PlaneTransform& inner) const {
        return {along(inner.xAxis), along(inner.zAxis), (*this)(inner.origin)};
    }
};

/// A straight line, or a cubic Bézier curve, from the end of the segment before.
struct CurveSegment {
    Vec2 end;
    std::optional<std::pair<Vec2, Vec2>> handles;
};

struct Subpath {
    Vec2 start;
    std::vector<CurveSegment> segments;
    bool isClosed = false;
};

Subpath transformed(Subpath subpath, const PlaneTransform& transform);

/// The box round its ends and handles. Empty if any of them is too far out to work with, or is no number.
Box reachOf(const Subpath& subpath);

/// Vertices whose edges stay within `tolerance` of the curves, which is more than 0. Neighbours differ, and
/// so do the last and the first. It stops once there are more than `most`.
std::vector<Vec2> flattened(const Subpath& subpath, double tolerance, std::size_t most);

/// From a picture's coordinates to a `Drawing`'s.
inline void turnUpright(std::vector<Vec2>& vertices) {
    for (Vec2& vertex : vertices) vertex.z = -vertex.z;
}

}  // namespace baker
