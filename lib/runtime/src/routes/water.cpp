// SPDX-License-Identifier: MIT
#include <landbake/detail/water.hpp>

#include "land/cell_walk.hpp"

namespace landbake::detail {
namespace {

/// Whether no wall or corner is within `reach` of a leg, along one chain of the sides that are. Where the
/// chain forks, the left side goes to `pending`.
bool isClearBeyond(const Water& water, Link entry, const Leg& leg, double reach, Pile<Link>& pending) {
    const auto placeOf = [&](std::uint32_t k) {
        return leg.placeOf(inMillimetres(cornerOf(water, water.triangles[entry.triangle()], k)));
    };
    if (entry.kind() == Link::Wall) return false;
    Vec2 left = placeOf(entry.side());
    Vec2 right = placeOf(nextOf3(entry.side()));
    for (;;) {
        const TriangleRecord& next = water.triangles[entry.triangle()];
        const Vec2 apex = placeOf(previousOf3(entry.side()));
        if (leg.passes(apex, reach)) return false;
        const bool goesRight = leg.passesBetween(right, apex, reach);
        const bool goesLeft = leg.passesBetween(apex, left, reach);
        if (!goesRight && !goesLeft) return true;
        if (goesRight && goesLeft && !pending.push(next.across[previousOf3(entry.side())])) return false;
        entry = next.across[goesRight ? nextOf3(entry.side()) : previousOf3(entry.side())];
        if (entry.kind() == Link::Wall) return false;
        (goesRight ? left : right) = apex;
    }
}

}  // namespace

bool holds(const Water& water, std::uint32_t triangle, Point point) {
    const Point a = cornerOf(water, water.triangles[triangle], 0);
    const Point b = cornerOf(water, water.triangles[triangle], 1);
    const Point c = cornerOf(water, water.triangles[triangle], 2);
    return (turn(a, b, point) | turn(b, c, point) | turn(c, a, point)) >= 0;
}

std::optional<MeshPoint> locate(const Water& water, Point point) {
    std::optional<MeshPoint> found;
    anyTriangleNear(water, {point, point}, [&](std::uint32_t index) {
        if (holds(water, index, point)) found = {point, index};
        return found.has_value();
    });
    return found;
}

std::optional<std::uint32_t> locate(const Water& water, Vec2 point, std::uint32_t likely) {
    const auto holdsPoint = [&](std::uint32_t index) {
        likely = index;
        for (std::uint32_t k = 0; k < 3; ++k) {
            const Vec2 from = inMillimetres(cornerOf(water, water.triangles[index], k));
            const Vec2 side = inMillimetres(cornerOf(water, water.triangles[index], nextOf3(k))) - from;
            if (cross(side, point - from) < -graze / 8 * (std::abs(side.x) + std::abs(side.z))) return false;
        }
        return true;
    };
    const Point near = roundedPoint(point);
    const bool isFound =
        holdsPoint(likely) || anyTriangleNear(water, BoxRecord::round(near, near, 1), holdsPoint);
    return isFound ? std::optional(likely) : std::nullopt;
}

std::uint32_t triangleToward(const Water& water, std::uint32_t cape, Vec2 direction) {
    const Point at = water.points[cape];
    const std::uint32_t first = water.capes[cape].outward;
    const bool isClockwise = cross(inMillimetres(water.points[water.capes[cape].after] - at), direction) > 0;
    for (std::uint32_t index = first;;) {
        const TriangleRecord& triangle = water.triangles[index];
        const std::uint32_t k = triangle.placeOf(cape);
        const Point tip = cornerOf(water, triangle, isClockwise ? nextOf3(k) : previousOf3(k));
        const double leftOfTip = cross(inMillimetres(tip - at), direction);
        const Link onward = triangle.across[isClockwise ? k : previousOf3(k)];
        if ((isClockwise ? leftOfTip >= 0 : leftOfTip <= 0) || onward.kind() == Link::Wall ||
            onward.triangle() == first)
            return index;
        index = onward.triangle();
    }
}

std::optional<Vec2> footAcross(const Water& water, std::uint32_t triangle, std::uint32_t side,
                               double widest) {
    const auto cornerAt = [&](std::uint32_t k) { return cornerOf(water, water.triangles[triangle], k); };
    const Point corner = cornerAt(previousOf3(side));
    const double limit = widest * widest;
    // Only a damaged file could lead round in a ring.
    for (std::size_t steps = 0; steps < water.triangles.size(); ++steps) {
        const Point from = cornerAt(side);
        const Point to = cornerAt(nextOf3(side));
        if (along(from, to, corner) <= 0 || along(to, from, corner) <= 0) break;
        const Vec2 foot = Stroke{inMillimetres(from), inMillimetres(to)}.nearestTo(inMillimetres(corner));
        if (dot(foot - inMillimetres(corner), foot - inMillimetres(corner)) >= limit) break;
        const Link next = water.triangles[triangle].across[side];
        if (next.kind() == Link::Wall) return foot;
        triangle = next.triangle();
        const Point apex = cornerAt(previousOf3(next.side()));
        // The corner is outside this triangle's circle, so at most one of the other sides leads toward it.
        side = along(from, apex, corner) > 0 ? nextOf3(next.side()) : previousOf3(next.side());
    }
    return std::nullopt;
}

// The sides that come near the leg join their triangles as a tree, since a ring of them would have a corner
// within it.
bool keepsOffLand(const Water& water, std::uint32_t triangle, const Leg& leg, double radius,
                  Pile<Link>& pending) {
    const double reach = radius - graze;
    pending.clear();
    const TriangleRecord& first = water.triangles[triangle];
    const auto placeOf = [&](std::uint32_t k) {
        return leg.placeOf(inMillimetres(cornerOf(water, first, k)));
    };
    const std::array corners = {placeOf(0), placeOf(1), placeOf(2)};
    for (std::uint32_t k = 0; k < 3; ++k) {
        if (leg.passes(corners[k], reach)) return false;
        if (leg.passesBetween(corners[k], corners[nextOf3(k)], reach) && !pending.push(first.across[k]))
            return false;
    }
    while (!pending.empty()) {
        if (!isClearBeyond(water, pending.pop(), leg, reach, pending)) return false;
    }
    return true;
}

bool keepsOffLand(const Land& land, const Arc& arc, double radius) {
    const Vec2 first = arc.pointAt(arc.first);
    const Vec2 last = arc.pointAt(arc.last);
    const double bulge = arc.radius * (1 - length(arc.first + arc.last) / 2);
    return !CellWalk(land, roundedPoint(first), roundedPoint(last), nearestWhole(bulge + radius) + 2)
                .anyEdge([&](const EdgeRecord& edge) {
                    return arc.isShutBy({inMillimetres(edge.from), inMillimetres(edge.to), radius});
                });
}

}  // namespace landbake::detail
