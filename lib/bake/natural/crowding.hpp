#pragma once

#include <unordered_map>

#include "base/plane.hpp"

namespace baker {

/// The points that a sheet has so far, to keep the next from crowding them.
class Crowding {
public:
    /// Points stay `gap` metres apart on the plan. One on a cliff needs only a tenth of that, where it is
    /// well above or
    /// below the other.
    explicit Crowding(double gap) : gap_(gap) {}

    /// Takes the point if it has room.
    bool admits(Vec3 point, bool isOnCliff = false) {
        const auto crowds = [&](const auto& entry) {
            const Vec3 way = entry.second - point;
            return length(way) < gap_ || length(planOf(way)) < (isOnCliff ? gap_ / 10 : gap_);
        };
        for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            const auto [begin, end] = points_.equal_range(keyOf(planOf(point) + corner * gap_));
            if (std::any_of(begin, end, crowds)) return false;
        }
        points_.emplace(keyOf(planOf(point)), point);
        return true;
    }

private:
    std::int64_t keyOf(Vec2 place) const {
        const auto indexOf = [&](double at) {
            return static_cast<std::int64_t>(std::floor(at / (2 * gap_)));
        };
        return indexOf(place.x) * 0x1000'0003 + indexOf(place.z);
    }

    double gap_;
    std::unordered_multimap<std::int64_t, Vec3> points_;
};

}  // namespace baker
