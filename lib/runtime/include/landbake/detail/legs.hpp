// SPDX-License-Identifier: MIT
// A route is straight legs, and arcs round posts between them. Lengths are millimetres, and headings unit
// vectors. Only arithmetic and square roots are used, which round alike on every platform.
#pragma once

#include <optional>

#include <landbake/detail/water_format.hpp>

namespace landbake::detail {

/// A leg may come this much nearer to something than it should, which is far more than doubles round by.
inline constexpr double graze = 1e-3;

/// The radius at which a ship goes round a corner. What it has beyond the clearance lets straight pieces
/// stand in for each arc. With no clearance it is still above 0, so that no route passes a point where land
/// meets land.
inline double turningRadiusOf(std::int64_t clearance) {
    return clearance < 10 ? 0.01 : 1.01 * static_cast<double>(clearance);
}

/// The largest turning radius for which the tangents of a map with these clearances, in metres, are complete.
inline double widestBakedTurn(std::span<const double> clearances) {
    double widest = 32;
    for (const double clearance : clearances) widest = std::max(widest, clearance);
    return turningRadiusOf(toReach(widest));
}

/// What a route can bend round: a corner, a circle or, with no radius, a point that it goes through.
struct Post {
    Vec2 centre;
    double radius = 0;
    Vec2 before, after;  ///< From a corner to its neighbours.

    /// Where a ship is as it passes on this heading. `side` is 1 with the post on its left, and -1 on its
    /// right.
    Vec2 passedAt(Vec2 heading, double side) const { return centre - leftOf(heading) * (side * radius); }
    /// Whether both edges of a corner lie on that side of the ship.
    bool canBePassed(Vec2 heading, double side) const {
        return std::min(side * cross(heading, before), side * cross(heading, after)) > -graze / 2;
    }
};

inline Post postAt(const Water& water, std::uint32_t cape, double radius) {
    const Point at = water.points[cape];
    return {inMillimetres(at), radius, inMillimetres(water.points[water.capes[cape].before] - at),
            inMillimetres(water.points[water.capes[cape].after] - at)};
}

struct Leg {
    Vec2 from, heading;
    double length = 0;

    static Leg between(Vec2 from, Vec2 to) {
        return from == to ? Leg{from, {1, 0}} : Leg{from, unit(to - from), detail::length(to - from)};
    }
    Vec2 to() const { return from + heading * length; }
    /// How far a point is ahead of the start, as x, and to the left, as z.
    Vec2 placeOf(Vec2 point) const { return {dot(heading, point - from), cross(heading, point - from)}; }

    /// Whether a point, as `placeOf` gives it, is less than `reach` away.
    bool passes(Vec2 place, double reach) const {
        const double beyond = place.x - std::clamp(place.x, 0.0, length);
        return beyond * beyond + place.z * place.z < reach * reach;
    }
    /// Whether a segment between two points, as `placeOf` gives them, is less than `reach` away but for those
    /// two.
    bool passesBetween(Vec2 a, Vec2 b, double reach) const {
        if (std::min(a.z, b.z) >= reach || std::max(a.z, b.z) <= -reach) return false;
        if (a.z * b.z < 0) {
            const double crossing = (a.x * b.z - b.x * a.z) / (b.z - a.z);
            if (crossing >= 0 && crossing <= length) return true;
        }
        const Vec2 way = b - a;
        const auto isBeside = [&](Vec2 end) {
            const double share = dot(way, end - a);
            const double area = cross(way, end - a);
            return share > 0 && share < dot(way, way) && area * area < reach * reach * dot(way, way);
        };
        return isBeside({}) || isBeside({length, 0});
    }
};

/// The leg that leaves one post and comes to another, each on its side. Nothing where they lie too close for
/// that.
inline std::optional<Leg> legBetween(const Post& from, double fromSide, const Post& to, double toSide) {
    const Vec2 way = to.centre - from.centre;
    const double across = toSide * to.radius - fromSide * from.radius;
    const double squared = dot(way, way);
    if (squared <= across * across) return std::nullopt;
    const double length = std::sqrt(squared - across * across);
    const Vec2 heading = (way * length - leftOf(way) * across) * (1 / squared);
    return Leg{from.passedAt(heading, fromSide), heading, length};
}

/// The heading half way through a turn to one side, of at most 180 degrees.
inline Vec2 midwayOf(Vec2 from, Vec2 to, double side) {
    return unit(dot(from, to) > 0 ? from + to : leftOf(from - to) * side);
}

/// The radians between two headings, to a thousandth of that.
inline double angleBetween(Vec2 from, Vec2 to) {
    const auto ofSmallTurn = [](double sine, double cosine) {
        return sine * (14 + cosine) / (9 + 6 * cosine);
    };
    const double cosine = dot(from, to);
    if (cosine > 0.5) return ofSmallTurn(std::abs(cross(from, to)), cosine);
    const double ofHalf = std::sqrt(std::max(1 + cosine, 0.0) / 2);
    return 4 * ofSmallTurn(std::sqrt((1 - ofHalf) / 2), std::sqrt((1 + ofHalf) / 2));
}

/// An edge, or a point, and how far a ship's centre keeps from it.
struct Stroke {
    Vec2 from, to;
    double reach = 0;

    Vec2 nearestTo(Vec2 point) const {
        if (from == to) return from;
        return from +
               (to - from) * std::clamp(dot(to - from, point - from) / dot(to - from, to - from), 0.0, 1.0);
    }
    /// How far a point is beyond the reach; negative within it.
    double gapTo(Vec2 point) const { return length(point - nearestTo(point)) - reach; }
    bool blocks(const Leg& leg) const {
        const Vec2 a = leg.placeOf(from);
        const Vec2 b = leg.placeOf(to);
        return leg.passes(a, reach - graze) || leg.passes(b, reach - graze) ||
               leg.passesBetween(a, b, reach - graze);
    }
};

/// Calls `visit(point)` for each place where a line, through a point and with a heading, crosses a circle.
template <class Visit>
void forEachCrossing(Vec2 through, Vec2 heading, Vec2 centre, double radius, Visit visit) {
    const double beside = cross(heading, centre - through);
    if (std::abs(beside) > radius) return;
    const double halfChord = std::sqrt(radius * radius - beside * beside);
    for (const double way : {-halfChord, halfChord})
        visit(through + heading * (dot(heading, centre - through) + way));
}

/// A turn round a post from one heading to another, of at most 180 degrees.
struct Arc {
    Vec2 centre;
    double radius = 0, side = 1;
    Vec2 first, last;

    Vec2 pointAt(Vec2 heading) const { return centre - leftOf(heading) * (side * radius); }
    double length() const { return radius * angleBetween(first, last); }
    Arc reversed() const { return {centre, radius, -side, last * -1, first * -1}; }

    /// Whether a stroke shuts it, given that the stroke is clear of both its ends.
    bool isShutBy(const Stroke& stroke) const {
        bool isShut = false;
        const auto tryPoint = [&](Vec2 point) {
            const Vec2 heading = leftOf(point - centre) * side;
            isShut = isShut || (side * cross(first, heading) > 0 && side * cross(heading, last) > 0 &&
                                (dot(first, last) < 0 || dot(first, heading) > 0) &&
                                std::abs(detail::length(heading) - radius) < stroke.reach - graze);
        };
        for (const Vec2 point : {stroke.from, stroke.to, stroke.nearestTo(centre)}) tryPoint(point);
        if (radius > stroke.reach && stroke.from != stroke.to)
            forEachCrossing(stroke.from, unit(stroke.to - stroke.from), centre, radius,
                            [&](Vec2 point) { tryPoint(stroke.nearestTo(point)); });
        return isShut;
    }
};

/// Calls `visit(point)` for each corner of a line round the outside of an arc. A piece of the arc is halved
/// until `isFine(piece, corner)`, and turns by no more than 16 degrees.
template <class Test, class Visit>
void forEachCornerRound(const Arc& arc, const Test& isFine, const Visit& visit) {
    // Any arc of that turn round a corner bulges by under 1% of the clearance.
    constexpr double widestTurn = 0.9613;
    constexpr double finestTurn = 1 - 1e-9;
    const double cosine = dot(arc.first, arc.last);
    if (cosine >= widestTurn) {
        const Vec2 corner =
            arc.centre - leftOf(arc.first + arc.last) * (arc.side * arc.radius / (1 + cosine));
        if (cosine >= finestTurn || isFine(arc, corner)) return visit(corner);
    }
    const Vec2 midway = midwayOf(arc.first, arc.last, arc.side);
    forEachCornerRound(Arc{arc.centre, arc.radius, arc.side, arc.first, midway}, isFine, visit);
    forEachCornerRound(Arc{arc.centre, arc.radius, arc.side, midway, arc.last}, isFine, visit);
}

inline Point roundedPoint(Vec2 millimetres) {
    const auto whole = [](double value) {
        return static_cast<std::int32_t>(nearestWhole(std::clamp<double>(value, -gridLimit, gridLimit)));
    };
    return {whole(millimetres.x), whole(millimetres.z)};
}

}  // namespace landbake::detail
