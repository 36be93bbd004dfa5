// SPDX-License-Identifier: MIT
// The sea as one ship finds it on one voyage: what it keeps clear of, and what each way costs. Millimetres.
#pragma once

#include <landbake/detail/gates.hpp>
#include <landbake/detail/water.hpp>

#include "land/cell_walk.hpp"

namespace landbake::detail {

/// Whether `test(stroke)` holds for an edge of a shape, or for its circle. A ship keeps `reach` from the
/// shape.
template <class Test>
bool anyStrokeOf(const Shape& shape, double reach, const Test& test) {
    const std::span<const Point> ring = shape.polygon;
    // A route round a circle has its corners rounded to the grid, so the circle is a millimetre larger.
    if (ring.empty())
        return test(
            Stroke{inMillimetres(shape.center), inMillimetres(shape.center), shape.radius + 1 + reach});
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (test(
                Stroke{inMillimetres(ring[i]), inMillimetres(ring[i + 1 == ring.size() ? 0 : i + 1]), reach}))
            return true;
    }
    return false;
}

/// A test of whether a box may lie within `reach` of a leg.
inline auto boxesAlong(const Leg& leg, double reach) {
    const BoxRecord area =
        BoxRecord::round(roundedPoint(leg.from), roundedPoint(leg.to()), nearestWhole(reach) + 2);
    return [area, leg, reach](const BoxRecord& box) {
        if (!box.meets(area)) return false;
        const Vec2 half = (inMillimetres(box.max) - inMillimetres(box.min)) * 0.5;
        return std::abs(leg.placeOf(inMillimetres(box.min) + half).z) <=
               std::abs(leg.heading.z) * half.x + std::abs(leg.heading.x) * half.z + reach + 2;
    };
}

/// A search begins with the land's capes for its only posts. A hindrance gets posts when it is first found in
/// the way, so one that no short way comes near costs next to nothing.
class Chart {
public:
    explicit Chart(Allowance& allowance)
        : posts_(allowance),
          hasPosts_(allowance),
          pending_(allowance),
          cheap_(allowance),
          tolls_(allowance),
          cuts_(allowance) {}

    void reserve(std::size_t count);
    /// `start` is where the ship is.
    void open(const Tables& tables, const Hindrances& hindrances, std::int64_t clearance, Point start);
    /// Leaves no posts but the capes and the ends, and heeds no cheap toll.
    void aim(Point start, Point goal);

    const Land& land() const { return tables_->land; }
    const Water& water() const { return water_; }
    const Hindrances& hindrances() const { return hindrances_; }
    bool isHindered() const { return isHindered_; }
    /// Gives what `ask()` does while the chart shows only land.
    template <class Ask>
    auto ofLandAlone(const Ask& ask) {
        const bool wasHindered = std::exchange(isHindered_, false);
        const auto answer = ask();
        isHindered_ = wasHindered;
        return answer;
    }
    std::int64_t clearance() const { return clearance_; }
    double radius() const { return radius_; }

    /// A search first reckons that nothing is cheaper than open water. This finds the cheap tolls through
    /// which a route between the ends might cost less than `cost`, gives them posts, and says whether there
    /// are any.
    bool heedCheapTolls(double cost);
    /// The least that a millimetre costs.
    double leastToll() const { return leastToll_; }
    /// The least that it costs to get between two points that are this far apart.
    double leastCostOf(double distance) const { return std::max(leastToll_ * distance, distance - savings_); }

    /// Posts are numbered: the capes, then these three, and then those of hindrances.
    enum End : std::uint32_t { Start, Goal, Probe, EndCount };
    std::uint32_t postOf(End end) const { return capeCount() + end; }
    std::uint32_t capeCount() const { return static_cast<std::uint32_t>(water().capes.size()); }
    std::uint32_t postCount() const { return capeCount() + posts_.next(); }
    Post post(std::uint32_t number) const {
        return number < capeCount() ? postAt(water(), number, radius_) : posts_[number - capeCount()];
    }
    Vec2 centreOf(std::uint32_t post) const {
        return post < capeCount() ? inMillimetres(water().points[post]) : posts_[post - capeCount()].centre;
    }
    double radiusOf(std::uint32_t post) const {
        return post < capeCount() ? radius_ : posts_[post - capeCount()].radius;
    }
    /// Whether no turn round a post can meet land or a hindrance.
    bool isInTheOpen(std::uint32_t post) const { return !isHindered_ && hasRoom(post); }
    void moveEnd(End end, Point to) { posts_[end].centre = inMillimetres(to); }
    void addPostsOf(const Hindrance& hindrance);

    /// The triangle of a point at which the ship has all its room. As a start, it may lie in a hazard that it
    /// is leaving.
    std::optional<MeshPoint> berthAt(Point point, bool isStart);
    bool keepsOffLand(std::uint32_t triangle, const Leg& leg) {
        return detail::keepsOffLand(water(), triangle, leg, radius_, pending_);
    }
    /// The cost of a leg, or infinity where a hindrance stops it. Land is not asked.
    double weigh(const Leg& leg);
    /// The cost of a leg, whatever may stop it.
    double costOf(const Leg& leg);
    /// The cost of an arc round a post, or infinity where anything shuts it. Both its ends are clear.
    double weigh(const Arc& arc, std::uint32_t post);

    /// Whether it is a hazard or an obstacle that the ship starts in, and so may leave.
    bool isBeingLeft(const Hindrance& hindrance) const {
        return hindrance.kind == Hindrance::Hazard && isNear(hindrance.shape, ship_);
    }
    /// Whether the ship keeps its clearance from it.
    bool isSolid(const Hindrance& hindrance, bool atStart) const {
        return hindrance.kind == Hindrance::Wall ||
               (hindrance.kind == Hindrance::Hazard && !(atStart && isBeingLeft(hindrance)));
    }

    /// Whether `test(stroke, isLand)` holds for any stroke of land, or of a hindrance that passes `counts`,
    /// that may lie within `reach` of a segment. A stroke may come more than once.
    template <class Counts, class Test>
    bool anyStrokeNear(Point from, Point to, double reach, const Counts& counts, const Test& test) const {
        const std::int64_t whole = nearestWhole(reach) + 2;
        const auto tryHindrance = [&](const Hindrance& hindrance) {
            return counts(hindrance) &&
                   anyStrokeOf(hindrance.shape, hindrance.kind == Hindrance::OneWay ? 0 : radius_,
                               [&](const Stroke& stroke) { return test(stroke, false); });
        };
        return (isHindered_ && hindrances_.anyNear(BoxRecord::round(from, to, whole), tryHindrance)) ||
               CellWalk(land(), from, to, whole).anyEdge([&](const EdgeRecord& edge) {
                   return test(Stroke{inMillimetres(edge.from), inMillimetres(edge.to), radius_}, true);
               });
    }

private:
    enum class Stops { None, OneWay, All };

    bool hasRoom(std::uint32_t post) const {
        return post < capeCount() && radius_ <= water().capes[post].room.value();
    }
    bool isMoot(const Hindrance& toll, Point point);
    bool isLoneCircle(const Hindrance& toll) const;
    bool isInMarginOf(const Shape& shape, Vec2 point) const;
    bool stops(const Hindrance& hindrance, const Leg& leg) const;
    double weighAmong(const Leg& leg, Stops heeded);
    bool addCuts(const Shape& shape, const Leg& leg);
    double tollAlong(const Leg& leg);

    const Tables* tables_ = nullptr;
    Water water_;
    Hindrances hindrances_;
    bool isHindered_ = false;
    std::int64_t clearance_ = 0;
    double radius_ = 0, leastToll_ = 1;
    double savings_ = 0;  ///< The most that a way gains by going through all the cheap tolls that are heeded.
    Point ship_;
    Pile<Post> posts_;
    Pile<bool> hasPosts_;  ///< For each hindrance.
    Pile<Link> pending_;
    Pile<Hindrance> cheap_;  ///< All tolls that cost less than open water.
    Pile<Hindrance> tolls_;  ///< Those that the leg which is being weighed goes through.
    Pile<double> cuts_;      ///< How far along that leg it crosses their outlines.
};

}  // namespace landbake::detail
