// SPDX-License-Identifier: MIT
#include "routes/width.hpp"

namespace landbake::detail {
namespace {

/// The cosine of the widest angle, about 45 degrees, between two banks that count as facing each other.
constexpr double facingCosine = 0.7;
/// A bank that lies behind more sides than this has corners nearby, which give the width.
constexpr int mostSidesToBanks = 128;

/// From a point to an edge, and square to it. Nothing where the point is not abreast of the edge.
std::optional<Vec2> squareWayTo(const Stroke& edge, Vec2 point) {
    if (edge.from == edge.to || dot(edge.to - edge.from, point - edge.from) < 0 ||
        dot(edge.from - edge.to, point - edge.to) < 0)
        return std::nullopt;
    return edge.nearestTo(point) - point;
}

class Gauge {
public:
    Gauge(const Chart& chart, std::span<const Vec2> path)
        : chart_(chart), water_(chart.water()), path_(path) {}

    double measure() {
        for (std::size_t i = 1; i < path_.size(); ++i) measureLand(Leg::between(path_[i - 1], path_[i]));
        // Each round tries the gaps up to its reach that the last one left.
        for (double reach = 4 * chart_.radius() + 10'000; chart_.isHindered(); reach *= 4) {
            measureHindrances(std::min(reach, narrowest_));
            if (reach >= std::min<double>(narrowest_, gridLimit)) break;
            widestTried_ = reach;
        }
        measureAtEnd(path_.front());
        measureAtEnd(path_.back());
        return narrowest_;
    }

private:
    template <class Test>
    bool anyLeg(const Test& test) const {
        for (std::size_t i = 1; i < path_.size(); ++i) {
            if (test(Leg::between(path_[i - 1], path_[i]))) return true;
        }
        return false;
    }

    static bool crosses(const Leg& leg, Vec2 from, Vec2 to) {
        const Vec2 a = leg.placeOf(from);
        const Vec2 b = leg.placeOf(to);
        if ((a.z > 0) == (b.z > 0)) return false;
        const double ahead = (a.x * b.z - b.x * a.z) / (b.z - a.z);
        return ahead > -graze && ahead < leg.length + graze;
    }

    /// `width` is that of a gap along the line between two points.
    void tryGap(Vec2 from, Vec2 to, double width) {
        for (std::size_t i = 1; i < path_.size() && width < narrowest_; ++i) {
            // Most legs lie wholly to one side, which is quick to tell.
            if (cross(to - from, path_[i - 1] - from) * cross(to - from, path_[i] - from) <= 0 &&
                crosses(Leg::between(path_[i - 1], path_[i]), from, to))
                narrowest_ = std::max(width, 0.0);
        }
    }

    /// The narrowest place of a strait joins two corners, as a side of a triangle, or a corner and its foot
    /// on a wall.
    void measureLand(const Leg& leg) {
        anyLeafWhere(water_.boxes, water_.triangles.size(), boxesAlong(leg, 0), [&](std::uint32_t index) {
            const TriangleRecord& triangle = water_.triangles[index];
            for (std::uint32_t k = 0; k < 3; ++k) {
                const Point corner = cornerOf(water_, triangle, k);
                if (!isOnMap(toMetres(corner)) || !leg.passes(leg.placeOf(inMillimetres(corner)), narrowest_))
                    continue;
                const Point next = cornerOf(water_, triangle, nextOf3(k));
                if (isOnMap(toMetres(next)) && crosses(leg, inMillimetres(corner), inMillimetres(next)))
                    narrowest_ = std::min(narrowest_, distance(corner, next));
                const std::optional<Vec2> foot = footAcross(water_, index, nextOf3(k), narrowest_);
                if (foot && isOnMap(*foot * 0.001))
                    tryGap(inMillimetres(corner), *foot, length(*foot - inMillimetres(corner)));
            }
            return false;
        });
    }

    void measureHindrances(double reach) {
        const auto mayBeNear = [&](const BoxRecord& box) {
            return anyLeg([&](const Leg& leg) { return boxesAlong(leg, reach)(box); });
        };
        chart_.hindrances().anyWhere(mayBeNear, [&](const Hindrance& hindrance) {
            return isSolid(hindrance) &&
                   anyStrokeOf(hindrance.shape, chart_.radius(), [&](const Stroke& stroke) {
                       measureFrom(stroke, std::min(reach, narrowest_));
                       return false;
                   });
        });
    }

    void measureFrom(const Stroke& stroke, double reach) {
        const double range = thicknessOf(stroke) + reach;
        if (!anyLeg([&](const Leg& leg) { return Stroke{stroke.from, stroke.to, range}.blocks(leg); }))
            return;
        chart_.anyStrokeNear(
            roundedPoint(stroke.from), roundedPoint(stroke.to), range,
            [&](const Hindrance& other) { return isSolid(other); },
            [&](const Stroke& other, bool /*isLand*/) {
                tryBetween(stroke, other, reach);
                tryBetween(other, stroke, reach);
                return false;
            });
    }

    bool isSolid(const Hindrance& hindrance) const { return chart_.isSolid(hindrance, true); }
    double thicknessOf(const Stroke& stroke) const { return stroke.reach - chart_.radius(); }

    void tryBetween(const Stroke& tip, const Stroke& side, double reach) {
        const Vec2 foot = side.nearestTo(tip.from);
        const double width = length(foot - tip.from) - thicknessOf(tip) - thicknessOf(side);
        if (width > widestTried_ && width <= reach) tryGap(tip.from, foot, width);
    }

    /// Between two straight banks a path may pass no corner, and then the water is narrowest at one of its
    /// ends.
    void measureAtEnd(Vec2 end) {
        const std::optional<MeshPoint> place = locate(water_, roundedPoint(end));
        if (!place) return;
        forEachBank(*place, [&](Vec2 one) {
            forEachBank(*place, [&](Vec2 other) {
                if (dot(one, other) < -facingCosine * length(one) * length(other))
                    narrowest_ = std::min(narrowest_, length(one) + length(other));
            });
        });
    }

    /// Calls `visit(way)` with the way square to each wall or solid edge that a place is abreast of.
    template <class Visit>
    void forEachBank(MeshPoint place, const Visit& visit) const {
        const Vec2 point = inMillimetres(place.at);
        int sidesLeft = mostSidesToBanks;
        for (std::uint32_t k = 0; k < 3; ++k) lookAcross(place.triangle, k, point, sidesLeft, visit);
        if (!chart_.isHindered()) return;
        const std::int64_t reach = nearestWhole(std::min<double>(narrowest_, gridLimit));
        chart_.hindrances().anyNear(BoxRecord::round(place.at, place.at, reach), [&](const Hindrance& one) {
            return isSolid(one) && anyStrokeOf(one.shape, 0, [&](const Stroke& edge) {
                       if (const std::optional<Vec2> way = squareWayTo(edge, point)) visit(*way);
                       return false;
                   });
        });
    }

    template <class Visit>
    void lookAcross(std::uint32_t index, std::uint32_t side, Vec2 point, int& sidesLeft,
                    const Visit& visit) const {
        const TriangleRecord& triangle = water_.triangles[index];
        const std::optional<Vec2> way =
            squareWayTo({inMillimetres(cornerOf(water_, triangle, side)),
                         inMillimetres(cornerOf(water_, triangle, nextOf3(side)))},
                        point);
        if (!way || length(*way) >= narrowest_ || --sidesLeft < 0) return;
        const Link next = triangle.across[side];
        if (next.kind() != Link::Wall) {
            lookAcross(next.triangle(), nextOf3(next.side()), point, sidesLeft, visit);
            lookAcross(next.triangle(), previousOf3(next.side()), point, sidesLeft, visit);
        } else if (isOnMap((point + *way) * 0.001)) {
            visit(*way);
        }
    }

    const Chart& chart_;
    const Water& water_;
    std::span<const Vec2> path_;
    double narrowest_ = HUGE_VAL, widestTried_ = -HUGE_VAL;
};

}  // namespace

double narrowestGapOn(const Chart& chart, std::span<const Vec2> path) { return Gauge(chart, path).measure(); }

}  // namespace landbake::detail
