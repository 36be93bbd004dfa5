// SPDX-License-Identifier: MIT
#include "routes/way_out.hpp"

#include <landbake/detail/land.hpp>

namespace landbake::detail {
namespace {

/// Where hindrances shut an end in, the sea beyond them has berths without number. So none is tried that is
/// more than this many times as far as the first that would not do.
constexpr double farthestDetour = 10;

/// The rules for the leg between an end and its berth.
class EndLeg {
public:
    EndLeg(const Chart& chart, Point end, bool isStart) : chart_(chart), end_(end), isStart_(isStart) {}

    Point end() const { return end_; }
    bool isStart() const { return isStart_; }
    bool isHidden(Point berth) const { return firstCrossing(chart_.land(), end_, berth).has_value(); }

    /// The berth is in sight.
    bool isAllowed(Point berth) const {
        // Rounding may take a few millimetres off the clearance.
        const std::int64_t clearance = chart_.clearance();
        const std::int64_t kept = std::max<std::int64_t>(clearance - 9, 0);
        const Hindrances& hindrances = chart_.hindrances();
        const bool hasClearance =
            !isBlocked(chart_.land(), end_, end_, clearance) &&
            !(chart_.isHindered() && firstObstruction(hindrances, end_, end_, clearance));
        if (hasClearance && isBlocked(chart_.land(), end_, berth, kept)) return false;
        if (!chart_.isHindered()) return true;
        const auto [from, to] = isStart_ ? std::pair(end_, berth) : std::pair(berth, end_);
        return !(hasClearance && firstObstruction(hindrances, from, to, kept)) &&
               !isBehindHindrance(hindrances, from, to) && !passesNarrowGap(berth);
    }

    /// The land alone may lead an end out through a gap in it that is too narrow, but a hindrance must not
    /// turn it to one.
    void heedSlitsUnlessOnWayTo(Point berthByLand) {
        heedsSlits_ = !anyStrokeBeside(berthByLand, [&](const Stroke& tip, bool isLand) {
            return isLand && anyStrokeBeside(berthByLand, [&](const Stroke& side, bool isLandToo) {
                       return isLandToo && passesGap(tip, side, berthByLand);
                   });
        });
    }

private:
    template <class Test>
    bool anyStrokeBeside(Point berth, const Test& test) const {
        return chart_.anyStrokeNear(
            end_, berth, 2 * chart_.radius(),
            [&](const Hindrance& one) { return chart_.isSolid(one, isStart_); }, test);
    }

    bool passesNarrowGap(Point berth) const {
        return anyStrokeBeside(berth, [&](const Stroke& one, bool isLand) {
            return (heedsSlits_ || !isLand) &&
                   anyStrokeBeside(berth, [&](const Stroke& other, bool /*isLand*/) {
                       return passesGap(one, other, berth) || passesGap(other, one, berth);
                   });
        });
    }

    /// The gap runs from the start of one stroke to the nearest point of another.
    bool passesGap(const Stroke& tip, const Stroke& side, Point berth) const {
        const Leg across = Leg::between(tip.from, side.nearestTo(tip.from));
        const double thickness = tip.reach - chart_.radius();
        const double width = across.length - thickness - (side.reach - chart_.radius());
        const Point from = roundedPoint(across.from);
        const Point to = roundedPoint(across.to());
        if (width >= 2.0 * static_cast<double>(chart_.clearance()) || turn(from, to, end_) == 0 ||
            !segmentsMeet(from, to, end_, berth))
            return false;
        // The water narrows to here only if the circle that fills the gap is all water. In a corner it is
        // not.
        const Point middle = roundedPoint(across.from + across.heading * (thickness + width / 2));
        const std::int64_t room = nearestWhole(width / 2) - 3;
        return room <= 0 || !(isBlocked(chart_.land(), middle, middle, room) ||
                              firstObstruction(chart_.hindrances(), middle, middle, room));
    }

    const Chart& chart_;
    Point end_;
    bool isStart_;
    bool heedsSlits_ = false;
};

/// Where the nearest berths are hidden, the nearest in sight may lie along the edge of a cape's shadow. This
/// viewer of sight.hpp tries each such edge, and learns how far the eye can see.
class Lookout {
public:
    Lookout(Chart& chart, Pile<Cone>& cones, const EndLeg& rules)
        : chart_(chart), cones_(cones), rules_(rules), eye_(rules.end()), isStart_(rules.isStart()) {}

    void lookAllRound() {
        const std::optional<MeshPoint> place = locate(chart_.water(), eye_);
        cones_.clear();
        if (place) lookRound(chart_.water(), eye_, place->triangle, *this);
        while (!cones_.empty()) follow(chart_.water(), eye_, cones_.pop(), *this);
    }
    const std::optional<MeshPoint>& nearest() const { return nearest_; }
    /// No berth beyond this is worth trying.
    double range() const { return std::min(farthestSeen_, toNearest_); }

    static constexpr bool seesThroughCorners = false;
    static bool isOpen(Link link) { return link.kind() != Link::Wall; }
    bool enters(const Cone& cone) {
        standsIn(cone.entry.triangle());
        const TriangleRecord& triangle = chart_.water().triangles[cone.entry.triangle()];
        const Stroke entry{inMillimetres(cornerOf(chart_.water(), triangle, cone.entry.side())),
                           inMillimetres(cornerOf(chart_.water(), triangle, nextOf3(cone.entry.side())))};
        return entry.gapTo(inMillimetres(eye_)) < toNearest_;
    }
    void standsIn(std::uint32_t triangle) {
        for (const std::uint32_t corner : chart_.water().triangles[triangle].corners)
            farthestSeen_ = std::max(farthestSeen_, distance(eye_, chart_.water().points[corner]));
    }
    void sees(std::uint32_t corner, std::uint32_t /*triangle*/) {
        if (corner >= chart_.capeCount()) return;
        const Post cape = postAt(chart_.water(), corner, berthRoom);
        for (const double side : {-1.0, 1.0}) {
            const std::optional<Leg> ray = legBetween({inMillimetres(eye_)}, 1, cape, side);
            if (ray && cape.canBePassed(ray->heading, side)) tryAlong(*ray);
        }
    }
    void sends(const Cone& cone) { cones_.push(cone); }
    const Cone* fork(const Cone& right, const Cone& left) {
        sends(left);
        return &right;
    }

private:
    /// Goes on from the cape, out of one stroke's reach after another.
    void tryAlong(Leg ray) {
        for (double before = -1; ray.length > before && ray.length < toNearest_;) {
            before = ray.length;
            const Point at = roundedPoint(ray.to());
            if (rules_.isHidden(at)) return;
            if (const std::optional<MeshPoint> berth = chart_.berthAt(at, isStart_)) {
                if (!rules_.isAllowed(at)) return;
                nearest_ = berth;
                toNearest_ = ray.length;
                return;
            }
            chart_.anyStrokeNear(
                at, at, chart_.radius(), [&](const Hindrance& one) { return chart_.isSolid(one, isStart_); },
                [&](const Stroke& stroke, bool /*isLand*/) {
                    if (stroke.gapTo(inMillimetres(at)) < 1)
                        ray.length = std::max(ray.length, exitOf(stroke, ray));
                    return false;
                });
        }
    }

    /// How far along a ray it leaves the reach of a stroke.
    static double exitOf(const Stroke& stroke, const Leg& ray) {
        const double reach = stroke.reach + berthRoom;
        double exit = 0;
        const auto take = [&](Vec2 point) { exit = std::max(exit, ray.placeOf(point).x); };
        for (const Vec2 end : {stroke.from, stroke.to})
            forEachCrossing(ray.from, ray.heading, end, reach, take);
        forEachFlank(stroke, reach, [&](const Leg& flank) {
            const double first = ray.placeOf(flank.from).z;
            const double last = ray.placeOf(flank.to()).z;
            if (first * last < 0) take(flank.from + flank.heading * (flank.length * first / (first - last)));
        });
        return exit;
    }

    Chart& chart_;
    Pile<Cone>& cones_;
    const EndLeg& rules_;
    Point eye_;
    bool isStart_;
    std::optional<MeshPoint> nearest_;
    double toNearest_ = HUGE_VAL, farthestSeen_ = 0;
};

std::optional<MeshPoint> nearestBerth(Chart& chart, Berths& berths, Pile<Cone>& cones, const EndLeg& rules) {
    if (const std::optional<MeshPoint> here = chart.berthAt(rules.end(), rules.isStart())) return here;
    Lookout lookout(chart, cones, rules);
    double range = HUGE_VAL;
    bool hasLookedRound = false;
    for (berths.begin(rules.end(), rules.isStart()); berths.reached() < range;) {
        const std::optional<MeshPoint> berth = berths.step();
        if (!berth) continue;
        if (!rules.isHidden(berth->at) && rules.isAllowed(berth->at)) return berth;
        if (chart.isHindered())
            range = std::min(range, farthestDetour * (distance(rules.end(), berth->at) + chart.radius()));
        if (std::exchange(hasLookedRound, true)) continue;
        lookout.lookAllRound();
        range = std::min(range, lookout.range());
    }
    return lookout.nearest();
}

}  // namespace

std::optional<MeshPoint> wayOut(Chart& chart, Berths& berths, Pile<Cone>& cones, Point end, bool isStart) {
    EndLeg rules(chart, end, isStart);
    const auto search = [&] { return nearestBerth(chart, berths, cones, rules); };
    const std::optional<MeshPoint> byLand = chart.ofLandAlone(search);
    if (!byLand || !chart.isHindered()) return byLand;
    if (chart.berthAt(byLand->at, isStart) && (byLand->at == end || rules.isAllowed(byLand->at)))
        return byLand;
    rules.heedSlitsUnlessOnWayTo(byLand->at);
    return search();
}

Result<Point> berthNear(const Tables& tables, Point point, std::int64_t clearance) {
    Allowance allowance;
    Chart chart(allowance);
    Berths berths(chart, allowance);
    Pile<Cone> cones(allowance);
    const Atlas noFeatures;
    chart.open(tables, {&noFeatures}, clearance, point);
    const std::optional<MeshPoint> berth = wayOut(chart, berths, cones, point, true);
    if (allowance.failure != Status::Ok) return {.status = allowance.failure};
    return berth ? Result<Point>{berth->at} : Result<Point>{.status = Status::None};
}

}  // namespace landbake::detail
