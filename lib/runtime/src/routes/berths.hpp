// SPDX-License-Identifier: MIT
#pragma once

#include <landbake/detail/queue.hpp>

#include "routes/chart.hpp"

namespace landbake::detail {

/// Millimetres that a berth lies beyond a stroke's reach, so that it is still clear when it and the shore are
/// rounded.
inline constexpr double berthRoom = 2;

/// Calls `visit(leg)` for the two straight sides of the outline of all that is within `reach` of a stroke.
template <class Visit>
void forEachFlank(const Stroke& stroke, double reach, const Visit& visit) {
    if (stroke.from == stroke.to) return;
    const Leg spine = Leg::between(stroke.from, stroke.to);
    for (const double side : {-reach, reach})
        visit(Leg{spine.from + leftOf(spine.heading) * side, spine.heading, spine.length});
}

/// Finds the places where a ship has all its room, nearest to a point first. The nearest in any stretch of
/// water lies on the outline round one stroke, square to the point, or else where the outlines of two strokes
/// cross.
class Berths {
public:
    Berths(Chart& chart, Allowance& allowance)
        : chart_(chart), queue_(allowance), strokes_(allowance), points_(allowance), entries_(allowance) {}

    void reserve(std::size_t strokes);
    /// `isStart` is as for `Chart::berthAt`.
    void begin(Point centre, bool isStart);
    /// From now on it may leave out the berths that land keeps a ship at this place from.
    void keepToWaterOf(MeshPoint ship);
    /// No berth that is still to come is nearer than this. Infinite when there are no more.
    double reached() const { return queue_.least(); }
    /// Does a little of the work, which may give the next berth.
    std::optional<MeshPoint> step();

private:
    /// What a number in the queue stands for, in its low two bits.
    enum Task : std::uint32_t { TryPoint, AddFeet, AddCrossings, Gather };

    bool counts(const Hindrance& hindrance) const {
        return chart_.isSolid(hindrance, isStart_) || hindrance.kind == Hindrance::OneWay;
    }
    /// The ship passes no gap that is narrower.
    double beam() const { return 2 * (chart_.radius() - graze); }
    void enter(const TriangleRecord& from, std::uint32_t side);
    void gather();
    void addPoint(Vec2 point);
    void addFeetOf(const Stroke& stroke);
    void addCrossingsOf(const Stroke& stroke);
    void addCrossings(const Stroke& stroke, const Stroke& other);

    Chart& chart_;
    Point centre_;
    bool isStart_ = false;
    double gathered_ = 0;  ///< All strokes whose outlines are nearer than this have been queued.
    double least_ = 0;     ///< No berth is nearer, since the centre lies this deep within a stroke's reach.
    Point poolCentre_;
    double poolRadius_ = HUGE_VAL;  ///< No berth that is wanted is farther than this from the pool's centre.
    std::optional<Point> last_;
    Queue queue_;
    Pile<Stroke> strokes_;
    Pile<Point> points_;
    Pile<Link> entries_;  ///< Into the triangles of the pool.
};

}  // namespace landbake::detail
