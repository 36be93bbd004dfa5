#pragma once

#include <span>

#include "base/plane.hpp"

namespace baker {

/// Where a transform takes the three axes and the origin.
struct Affine {
    Vec3 x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin;

    Vec3 ofDirection(Vec3 v) const { return x * v.x + y * v.y + z * v.z; }
    Vec3 ofPoint(Vec3 v) const { return ofDirection(v) + origin; }
    bool mirrors() const { return dot(cross(x, y), z) < 0; }
    /// The result is not of unit length.
    Vec3 ofNormal(Vec3 v) const {
        return (cross(y, z) * v.x + cross(z, x) * v.y + cross(x, y) * v.z) * (mirrors() ? -1 : 1);
    }
};

inline Affine operator*(const Affine& outer, const Affine& inner) {
    return {outer.ofDirection(inner.x), outer.ofDirection(inner.y), outer.ofDirection(inner.z),
            outer.ofPoint(inner.origin)};
}

template <class Number>
Vec3 vec3At(std::span<const Number> numbers, std::size_t first = 0) {
    return {double{numbers[first]}, double{numbers[first + 1]}, double{numbers[first + 2]}};
}

/// From 16 numbers, column by column.
template <class Number>
Affine affineOfMatrix(std::span<const Number> matrix) {
    return {vec3At(matrix, 0), vec3At(matrix, 4), vec3At(matrix, 8), vec3At(matrix, 12)};
}

/// Scales, then turns by the unit quaternion (`axis`, `w`), then moves.
inline Affine affineOf(Vec3 translation, Vec3 axis, double w, Vec3 scale) {
    const auto turned = [&](Vec3 v) { return v + cross(axis, cross(axis, v) + v * w) * 2; };
    return {turned({scale.x, 0, 0}), turned({0, scale.y, 0}), turned({0, 0, scale.z}), translation};
}

}  // namespace baker
