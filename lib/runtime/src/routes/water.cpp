// SPDX-License-Identifier: MIT
#include <landbake/detail/water.hpp>

#include <landbake/detail/land.hpp>

#include "routes/surroundings.hpp"

namespace landbake::detail {
namespace {

/// A straight line to look for a visible point on. Places along it are millimetres from its start.
class Line {
public:
    Line(Point from, Point to) : from_(from), to_(to), length_(distance(from, to)) {}

    double length() const { return length_; }
    double nearestTo(Point point) const {
        return std::clamp(static_cast<double>(along(from_, to_, point)) / length_, 0.0, length_);
    }

    /// Rounded toward the left, where a wall has its water.
    Point at(double place) const {
        const double share = place / length_;
        const auto rounded = [&](std::int32_t way, bool isUp) {
            return static_cast<std::int32_t>(isUp ? std::ceil(share * way) : std::floor(share * way));
        };
        return {from_.x + rounded(to_.x - from_.x, to_.z < from_.z),
                from_.z + rounded(to_.z - from_.z, to_.x > from_.x)};
    }

    /// How far forward, or back, the line is hidden from `eye` by an edge that hides a point of it.
    double endOfShadow(Point eye, const Screen& edge, bool forward) const {
        const int side = sign(turn(from_, to_, eye));
        // An edge that faces the eye runs clockwise round it.
        const Point tip = (side < 0) == forward ? edge.to : edge.from;
        if (sign(turn(from_, to_, tip)) == -side) return crossingOf(edge.from, edge.to);
        const bool fallsOnLine = std::abs(turn(from_, to_, tip)) < std::abs(turn(from_, to_, eye));
        return fallsOnLine ? crossingOf(eye, tip) : (forward ? HUGE_VAL : -HUGE_VAL);
    }

private:
    /// Not finite for a parallel line.
    double crossingOf(Point a, Point b) const {
        const auto first = static_cast<double>(turn(a, b, from_));
        return length_ * first / (first - static_cast<double>(turn(a, b, to_)));
    }

    Point from_, to_;
    double length_;
};

/// Looks round from a point at sea. Given its surroundings, it sees past no closed feature and through no
/// gap.
class Lookout {
public:
    Lookout(const Land& land, Point eye, const Surroundings* near) : land_(land), eye_(eye), near_(near) {}

    /// Offers the visible points of a line to `take`, outward from the nearest, until it takes one on each
    /// side or they are no nearer than `limit`, which it may lower.
    template <class Take>
    void sweep(const Line& line, const double& limit, Take take) const {
        sweepOneWay(line, true, limit, take);
        sweepOneWay(line, false, limit, take);
    }

    bool seesOutOf(BoxRecord box) const {
        const std::array<Point, 4> corners = {
            box.min, {box.max.x, box.min.z}, box.max, {box.min.x, box.max.z}};
        double limit = HUGE_VAL;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            sweep({corners[i], corners[(i + 1) % corners.size()]}, limit, [&](Point /*seen*/) {
                limit = 0;
                return true;
            });
        }
        return limit == 0;
    }

private:
    std::optional<Screen> screenBefore(Point point) const {
        if (const std::optional<Crossing> crossing = firstCrossing(land_, eye_, point))
            return Screen{crossing->edge->from, crossing->edge->to};
        if (near_ == nullptr) return std::nullopt;
        const std::optional<Screen> feature = near_->featureBefore(point);
        return feature ? feature : near_->gapBefore(point, Gaps::All);
    }

    template <class Take>
    void sweepOneWay(const Line& line, bool forward, const double& limit, Take& take) const {
        const double way = forward ? 1 : -1;
        double place = line.nearestTo(eye_);
        for (double step = 1;;) {
            const Point point = line.at(place);
            if (distance(eye_, point) >= limit) return;
            const std::optional<Screen> screen = screenBefore(point);
            if (!screen && take(point)) return;
            if (place == (forward ? line.length() : 0)) return;
            const double end = screen ? line.endOfShadow(eye_, *screen, forward) : place;
            const bool gains = (end - place) * way > 0;
            // Rounding can keep a point in a shadow, or off the water, for long where the angle is fine.
            step = gains ? 1 : 2 * step;
            place = std::clamp((gains ? end : place) + step * way, 0.0, line.length());
        }
    }

    const Land& land_;
    Point eye_;
    const Surroundings* near_;
};

bool holds(const Water& water, std::uint32_t index, Point point) {
    const TriangleRecord& triangle = water.triangles[index];
    const Point a = cornerOf(water, triangle, 0);
    const Point b = cornerOf(water, triangle, 1);
    const Point c = cornerOf(water, triangle, 2);
    return (turn(a, b, point) | turn(b, c, point) | turn(c, a, point)) >= 0;
}

/// Calls `visit(side)` for each side at which the triangles that pass `isClear` end, if this is one of them.
template <class Test, class Visit>
void forEachRim(const Water& water, std::uint32_t index, const Test& isClear, const Visit& visit) {
    if (!isClear(index)) return;
    const TriangleRecord& triangle = water.triangles[index];
    for (std::uint32_t k = 0; k < 3; ++k) {
        if (triangle.across[k].kind() == Link::Wall || !isClear(triangle.across[k].triangle()))
            visit(Line(cornerOf(water, triangle, k), cornerOf(water, triangle, nextOf3(k))));
    }
}

/// Searches ever larger squares, until one holds the answer or nothing beyond it can be seen. Given the
/// surroundings, the answer is outside their margins.
std::optional<MeshPoint> nearestInSight(const Land& land, const Water& water, std::int64_t clearance,
                                        Point eye, const Surroundings* near = nullptr) {
    const Lookout lookout(land, eye, near);
    const auto isClear = [&](std::uint32_t triangle) {
        return near == nullptr || near->isClear(water, triangle);
    };
    std::optional<MeshPoint> nearest;
    for (std::int64_t reach = clearance + clearance / 4 + 8; reach < 8 * std::int64_t{gridLimit};
         reach *= 2) {
        auto limit = static_cast<double>(reach);
        anyTriangleNear(water, BoxRecord::round(eye, eye, reach), [&](std::uint32_t index) {
            forEachRim(water, index, isClear, [&](const Line& wall) {
                lookout.sweep(wall, limit, [&](Point seen) {
                    const auto hit = holds(water, index, seen) ? MeshPoint{seen, index} : locate(water, seen);
                    if (!hit || !isClear(hit->triangle)) return false;
                    nearest = hit;
                    limit = distance(eye, seen);
                    return true;
                });
            });
            return false;
        });
        // Half the reach keeps the square's corners within the circle that was searched.
        if (nearest || !lookout.seesOutOf(BoxRecord::round(eye, eye, reach / 2))) break;
    }
    // The walls stand up to 2% beyond the clearance, and rounding may take a few millimetres off it.
    const bool losesClearance = nearest && near == nullptr && !isBlocked(land, eye, eye, clearance) &&
                                isBlocked(land, eye, nearest->at, std::max<std::int64_t>(clearance - 9, 0));
    return losesClearance ? std::nullopt : nearest;
}

}  // namespace

std::optional<MeshPoint> locate(const Water& water, Point point) {
    std::optional<MeshPoint> found;
    anyTriangleNear(water, {point, point}, [&](std::uint32_t index) {
        if (holds(water, index, point)) found = {point, index};
        return found.has_value();
    });
    return found;
}

std::optional<MeshPoint> wayOut(const Land& land, const Water& water, std::int64_t clearance, Point point) {
    if (const std::optional<MeshPoint> here = locate(water, point)) return here;
    return nearestInSight(land, water, clearance, point);
}

std::optional<MeshPoint> wayOut(const Tables& tables, const Water& gated, const Mask& mask,
                                std::int64_t clearance, Point point) {
    const Surroundings near(tables, mask, clearance, point);
    const std::optional<MeshPoint> usual = wayOut(tables.land, gated, clearance, point);
    if (!usual || (near.isClear(gated, usual->triangle) && !near.featureBefore(usual->at) &&
                   !near.gapBefore(usual->at, Gaps::BesideFeatures)))
        return usual;
    return nearestInSight(tables.land, gated, clearance, point, &near);
}

}  // namespace landbake::detail
