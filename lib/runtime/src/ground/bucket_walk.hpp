// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/ground.hpp>

namespace landbake::detail {

/// The points `from + t * way`, for t from `begin` to `end`.
struct Ray {
    Vec3 from, way;
    double begin = 0, end = 1;
};

/// The ray's progress along one axis of a grid.
class AxisWalk {
public:
    /// In buckets, from the grid's least side.
    AxisWalk(double from, double way, std::uint32_t count) : from_(from), way_(way), count_(count) {}

    /// Narrows the ray to where it is within the grid on this axis.
    void clip(Ray& ray) const {
        if (way_ == 0) {
            if (from_ < 0 || from_ > count_) ray.end = -1;
            return;
        }
        ray.begin = std::max(ray.begin, ((way_ > 0 ? 0 : count_) - from_) / way_);
        ray.end = std::min(ray.end, ((way_ > 0 ? count_ : 0) - from_) / way_);
    }
    void startAt(double t) {
        at_ = static_cast<std::uint32_t>(std::clamp(from_ + t * way_, 0.0, count_ - 1.0));
    }
    std::size_t at() const { return at_; }
    double leaves() const { return way_ == 0 ? HUGE_VAL : (at_ + (way_ > 0 ? 1.0 : 0.0) - from_) / way_; }
    /// False once it has left the grid.
    bool step() { return (way_ > 0 ? ++at_ : --at_) < count_; }

private:
    double from_, way_;
    std::uint32_t count_, at_ = 0;
};

/// Calls `visit(entries, part)` for each bucket that the ray enters below its top, in order, with the part of
/// the ray that is in it. `visit` says whether to stop.
template <class Visit>
void walkBuckets(const Buckets& index, Ray ray, Visit visit) {
    const BucketGrid& grid = index.grid;
    AxisWalk x((ray.from.x - grid.min.x) / grid.side, ray.way.x / grid.side, grid.columns);
    AxisWalk z((ray.from.z - grid.min.z) / grid.side, ray.way.z / grid.side, grid.rows);
    x.clip(ray);
    z.clip(ray);
    if (index.buckets.empty() || ray.begin > ray.end) return;
    x.startAt(ray.begin);
    z.startAt(ray.begin);
    for (Ray part = ray;; part.begin = part.end) {
        AxisWalk& next = x.leaves() < z.leaves() ? x : z;
        part.end = std::clamp(next.leaves(), part.begin, ray.end);
        const std::size_t bucket = z.at() * grid.columns + x.at();
        const double lowest = ray.from.y + ray.way.y * (ray.way.y > 0 ? part.begin : part.end);
        if (lowest <= static_cast<double>(index.buckets[bucket].top) && visit(index.entriesOf(bucket), part))
            return;
        if (part.end >= ray.end || !next.step()) return;
    }
}

}  // namespace landbake::detail
