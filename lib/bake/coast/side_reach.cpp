// A shore outside a rectangle that is the nearest to a point within is also the nearest to the point where
// the way to it crosses a side. So it is no farther from that side than any other shore is. Lengths are
// millimetres.
#include "bake/coast/side_reach.hpp"

#include <array>

namespace baker {
namespace {

constexpr int lanes = 32;
using ByLane = std::array<double, lanes>;

template <class Values>
auto& at(Values& values, int lane) {
    return values[static_cast<std::size_t>(lane)];
}

/// How far out from one side a shore can matter, in lanes that run square to it.
class SideReach {
public:
    /// The side runs from `start` in the direction `along`, an axis, and `outward` is the other axis.
    SideReach(Vec2 start, Vec2 along, double length, Vec2 outward)
        : start_(start), along_(along * (lanes / length)), outward_(outward), laneWidth_(length / lanes) {
        nearest_.fill(HUGE_VAL);
    }

    void note(Vec2 shore) {
        const double lane = dot(shore - start_, along_);
        if (lane < 0 || lane >= lanes) return;
        double& nearest = nearest_[static_cast<std::size_t>(lane)];
        nearest = std::min(nearest, std::abs(dot(shore - start_, outward_)));
    }

    /// Once every shore is noted.
    void settle() {
        const auto squaredWidthOf = [&](int count) { return count * laneWidth_ * count * laneWidth_; };
        ByLane squared{};
        for (int i = 0; i < lanes; ++i) {
            double farthest =
                HUGE_VAL;  // That a point of the side in this lane can be from all shores, squared.
            for (int j = 0; j < lanes; ++j)
                farthest = std::min(farthest,
                                    at(nearest_, j) * at(nearest_, j) + squaredWidthOf(std::abs(i - j) + 1));
            for (int j = 0; j < lanes; ++j)
                at(squared, j) =
                    std::max(at(squared, j), farthest - squaredWidthOf(std::max(std::abs(i - j) - 1, 0)));
        }
        for (int i = 0; i < lanes; ++i) at(reach_, i) = std::sqrt(at(squared, i)) + 1;
    }

    /// A shore that is past an end of the side counts as in the lane there.
    bool mayMatter(const ShoreSegment& shore) const {
        const double out = dot(shore.from - start_, outward_);
        const double rise = dot(shore.way, outward_);
        if (out + std::max(rise, 0.0) < -1) return false;
        const double lane = dot(shore.from - start_, along_);
        const double drift = dot(shore.way, along_);
        const auto clamped = [](double value) {
            return static_cast<int>(std::clamp(value, 0.0, lanes - 1.0));
        };
        for (int i = clamped(lane + std::min(drift, 0.0)); i <= clamped(lane + std::max(drift, 0.0)); ++i) {
            const double beyond = std::max(-lane, lane - lanes) - std::abs(drift);
            if (std::max(out + std::min(rise, 0.0), beyond * laneWidth_) <= at(reach_, i)) return true;
        }
        return false;
    }

private:
    Vec2 start_, along_, outward_;
    double laneWidth_;
    ByLane nearest_{}, reach_{};
};

}  // namespace

Items withinReachOf(Point min, Point max, const Items& items, std::span<const ShoreSegment> shores) {
    const Box box{inMillimetres(min), inMillimetres(max)};
    std::array sides = {
        SideReach(box.min, {1, 0}, box.size().x, {0, -1}), SideReach(box.min, {0, 1}, box.size().z, {-1, 0}),
        SideReach(box.max, {-1, 0}, box.size().x, {0, 1}), SideReach(box.max, {0, -1}, box.size().z, {1, 0})};
    for (const Item item : items) {
        for (SideReach& side : sides) side.note(shores[item.value()].from);
    }
    for (SideReach& side : sides) side.settle();
    Items kept;
    kept.reserve(items.size());
    for (const Item item : items) {
        const ShoreSegment& shore = shores[item.value()];
        if (box.meets({shore.from, shore.from}) ||
            std::ranges::any_of(sides, [&](const SideReach& side) { return side.mayMatter(shore); }))
            kept.push_back(item);
    }
    return kept;
}

}  // namespace baker
