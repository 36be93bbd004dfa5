// SPDX-License-Identifier: MIT
// What can be seen across the water, by following cones of straight lines from triangle to triangle. A cone
// is bounded by two whole-number directions, so what it sees is exact. The route search looks round this way,
// and so does the bake when it finds the tangents.
#pragma once

#include <optional>

#include <landbake/detail/water_format.hpp>

namespace landbake::detail {

/// The lines from an eye between two directions, both included, as they come to a side of a triangle.
struct Cone {
    Point right, left;
    Link entry;
    /// Whether no corner has yet been seen along that direction. One that lies behind another needs no
    /// sighting of its own, and a row of them would otherwise all see each other.
    bool rightIsBare = false, leftIsBare = false;

    bool holds(Point direction) const { return (cross(right, direction) | cross(direction, left)) >= 0; }

    /// Whether a corner that lies along one of its bounds is behind another.
    bool hides(bool isOnRight, bool isOnLeft) const {
        return (isOnRight && !rightIsBare) || (isOnLeft && !leftIsBare);
    }
};

/// Takes a cone as far as it goes. The viewer answers these:
///
///     seesThroughCorners       a constant: is it told of a corner that lies behind another?
///     isOpen(link)             may a line cross this side?
///     enters(cone)             should the cone go on into the triangle of its entry?
///     sees(corner, triangle)   is told of each corner in the cone
///     fork(right, left)        gives the half to go on with, or null; the rest is the viewer's to follow
template <class Viewer>
void follow(const Water& water, Point eye, Cone cone, Viewer& viewer) {
    while (viewer.enters(cone)) {
        const TriangleRecord& triangle = water.triangles[cone.entry.triangle()];
        const std::uint32_t rightSide = nextOf3(cone.entry.side());
        const std::uint32_t leftSide = previousOf3(cone.entry.side());
        const Point apex = cornerOf(water, triangle, leftSide) - eye;
        const std::int64_t roomOnRight = cross(cone.right, apex);
        const std::int64_t roomOnLeft = cross(apex, cone.left);
        if ((roomOnRight | roomOnLeft) < 0) {
            cone.entry = triangle.across[roomOnRight < 0 ? leftSide : rightSide];
            if (!viewer.isOpen(cone.entry)) return;
            continue;
        }
        if (Viewer::seesThroughCorners || !cone.hides(roomOnRight == 0, roomOnLeft == 0))
            viewer.sees(triangle.corners[leftSide], cone.entry.triangle());
        const Cone right{cone.right, apex, triangle.across[rightSide], cone.rightIsBare, false};
        const Cone left{apex, cone.left, triangle.across[leftSide], false, cone.leftIsBare};
        const Cone* next = nullptr;
        if (roomOnRight > 0 && viewer.isOpen(right.entry)) next = &right;
        if (roomOnLeft > 0 && viewer.isOpen(left.entry))
            next = next == nullptr ? &left : viewer.fork(right, left);
        if (next == nullptr) return;
        cone = *next;
    }
}

/// Looks all round from an eye that the triangle `first` holds. One on a side or a corner lies in several
/// triangles, which follow each other in a chain. Besides `isOpen` and `sees`, the viewer has
/// `standsIn(triangle)` and `sends(cone)`.
template <class Viewer>
void lookRound(const Water& water, Point eye, std::uint32_t first, Viewer& viewer) {
    // Sends a cone through a side or, where the eye is on that side, gives its link.
    const auto leaveBy = [&](std::uint32_t index, std::uint32_t side) -> std::optional<Link> {
        const TriangleRecord& triangle = water.triangles[index];
        const Cone cone{cornerOf(water, triangle, side) - eye, cornerOf(water, triangle, nextOf3(side)) - eye,
                        triangle.across[side]};
        if (!viewer.isOpen(cone.entry)) return std::nullopt;
        if (cross(cone.right, cone.left) == 0) return cone.entry;
        viewer.sends(cone);
        return std::nullopt;
    };
    viewer.standsIn(first);
    for (std::uint32_t k = 0; k < 3; ++k) {
        viewer.sees(water.triangles[first].corners[k], first);
        for (std::optional<Link> link = leaveBy(first, k); link && link->triangle() != first;) {
            const std::uint32_t index = link->triangle();
            const std::uint32_t side = link->side();
            viewer.standsIn(index);
            viewer.sees(water.triangles[index].corners[previousOf3(side)], index);
            link = leaveBy(index, nextOf3(side));
            if (const std::optional<Link> other = leaveBy(index, previousOf3(side))) link = other;
        }
    }
}

/// Where a cone's bounds cross its entry, from the eye.
struct Rim {
    Vec2 right, left;
};

inline Rim rimOf(const Water& water, Point eye, const Cone& cone) {
    const TriangleRecord& triangle = water.triangles[cone.entry.triangle()];
    const Point first = cornerOf(water, triangle, cone.entry.side());
    const Point side = cornerOf(water, triangle, nextOf3(cone.entry.side())) - first;
    const auto depth = static_cast<double>(cross(side, first - eye));
    const auto along = [&](Point ray) {
        return inMillimetres(ray) * (depth / static_cast<double>(cross(side, ray)));
    };
    return {along(cone.right), along(cone.left)};
}

/// The shortest way from the eye to a goal that crosses a cone's entry within the cone, by its lengths up to
/// there and from there on.
struct WayThrough {
    double before, after;
};

inline WayThrough wayThrough(const Water& water, Point eye, const Cone& cone, Point goal) {
    const TriangleRecord& triangle = water.triangles[cone.entry.triangle()];
    const Point first = cornerOf(water, triangle, cone.entry.side());
    const Point second = cornerOf(water, triangle, nextOf3(cone.entry.side()));
    const Vec2 side = inMillimetres(second - first);
    Vec2 way = inMillimetres(goal - eye);
    // A goal on this side of the entry is as far from it as its mirror image is.
    if (const std::int64_t beyond = turn(first, second, goal); beyond < 0)
        way = way - leftOf(side) * (2 * static_cast<double>(beyond) / dot(side, side));
    const auto depth = static_cast<double>(-turn(first, second, eye));
    const bool isOnRight = cross(inMillimetres(cone.right), way) < 0;
    if (!isOnRight && cross(way, inMillimetres(cone.left)) >= 0) {
        const double whole = length(way);
        const double before = whole * depth / std::max(cross(side, way), depth);
        return {before, whole - before};
    }
    const Point ray = isOnRight ? cone.right : cone.left;
    const Vec2 rim = inMillimetres(ray) * (depth / static_cast<double>(cross(second - first, ray)));
    return {length(rim), length(way - rim)};
}

}  // namespace landbake::detail
