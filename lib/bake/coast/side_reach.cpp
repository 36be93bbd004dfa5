// A shore outside a rectangle that is the nearest to a point within is also the nearest to the point where
// the way to it crosses a side. So it is no farther from that side than any other shore is. Lengths are
// millimetres.
#include "bake/coast/side_reach.hpp"

#include <array>

namespace baker {
namespace {

constexpr std::size_t lanes = 32;
using ByLane = std::array<double, lanes>;

/// From the distance between a side and the nearest shore in each lane, how far out a shore can matter there.
ByLane reachFrom(const ByLane& nearest, double laneWidth) {
    // Squared, by the count of lanes between two: the most and the least that lies along the side.
    ByLane most{};
    ByLane least{};
    for (std::size_t apart = 0; apart < lanes; ++apart) {
        const double along = static_cast<double>(apart + 1) * laneWidth;
        most[apart] = along * along;
        least[apart] = apart < 2 ? 0 : most[apart - 2];
    }
    ByLane reach{};
    for (std::size_t i = 0; i < lanes; ++i) {
        // The farthest that a point of the side in this lane can be from all shores, squared.
        double farthest = HUGE_VAL;
        for (std::size_t j = 0; j < lanes; ++j)
            farthest = std::min(farthest, nearest[j] * nearest[j] + most[i > j ? i - j : j - i]);
        for (std::size_t j = 0; j < lanes; ++j)
            reach[j] = std::max(reach[j], farthest - least[i > j ? i - j : j - i]);
    }
    for (double& squared : reach) squared = std::sqrt(squared) + 1;
    return reach;
}

/// How far out a shore can matter from the two sides of a box that run along x, in lanes that run along z.
class OppositeSides {
public:
    explicit OppositeSides(const Box& box) : box_(box), lanesInUnit_(lanes / box.size().x) {
        low_.fill(HUGE_VAL);
        high_.fill(HUGE_VAL);
    }

    void note(Vec2 shore) {
        const double along = (shore.x - box_.min.x) * lanesInUnit_;
        if (along < 0 || along >= lanes) return;
        const std::size_t lane = static_cast<unsigned>(along);
        low_[lane] = std::min(low_[lane], std::abs(shore.z - box_.min.z));
        high_[lane] = std::min(high_[lane], std::abs(shore.z - box_.max.z));
    }

    /// Call it once every shore is noted.
    void settle() {
        low_ = reachFrom(low_, 1 / lanesInUnit_);
        high_ = reachFrom(high_, 1 / lanesInUnit_);
    }

    bool mayMatter(Vec2 from, Vec2 way) const {
        const double least = from.z + std::min(way.z, 0.0);
        const double most = from.z + std::max(way.z, 0.0);
        return (least <= box_.min.z + 1 && isInReach(low_, box_.min.z - most, from.x, way.x)) ||
               (most >= box_.max.z - 1 && isInReach(high_, least - box_.max.z, from.x, way.x));
    }

private:
    /// `out` is the least that the shore is out from the side. One past an end counts as in the lane there.
    bool isInReach(const ByLane& reach, double out, double x, double drift) const {
        const double first = x + std::min(drift, 0.0);
        const double last = x + std::max(drift, 0.0);
        const double away = std::max(out, std::max(box_.min.x - last, first - box_.max.x));
        const auto laneOf = [&](double at) {
            return static_cast<unsigned>(std::clamp((at - box_.min.x) * lanesInUnit_, 0.0, lanes - 1.0));
        };
        for (unsigned lane = laneOf(first); lane <= laneOf(last); ++lane) {
            if (away <= reach[lane]) return true;
        }
        return false;
    }

    Box box_;
    double lanesInUnit_;
    ByLane low_{}, high_{};  ///< The distance to the nearest shore until `settle`, and then the reach.
};

Vec2 transposed(Vec2 v) { return {v.z, v.x}; }

}  // namespace

Items withinReachOf(Point min, Point max, const Items& items, std::span<const ShoreSegment> shores) {
    const Box box{inMillimetres(min), inMillimetres(max)};
    OppositeSides alongX(box);
    OppositeSides alongZ({transposed(box.min), transposed(box.max)});
    for (const Item item : items) {
        alongX.note(shores[item.value()].from);
        alongZ.note(transposed(shores[item.value()].from));
    }
    alongX.settle();
    alongZ.settle();
    Items kept;
    kept.reserve(items.size());
    for (const Item item : items) {
        const ShoreSegment& shore = shores[item.value()];
        if (box.meets({shore.from, shore.from}) || alongX.mayMatter(shore.from, shore.way) ||
            alongZ.mayMatter(transposed(shore.from), transposed(shore.way)))
            kept.push_back(item);
    }
    return kept;
}

}  // namespace baker
