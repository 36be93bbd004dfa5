// SPDX-License-Identifier: MIT
#include "routes/posts.hpp"

namespace landbake::detail {
namespace {

/// How far off an outline a point lies, so that it is still on its side when it has been rounded.
constexpr double standOff = 3;

void addPoint(Vec2 point, Pile<Post>& posts) { posts.push({inMillimetres(roundedPoint(point))}); }

/// Calls `visit(corner, before, after)`, where the last two lead from the corner to its neighbours.
template <class Visit>
void forEachCorner(std::span<const Point> ring, const Visit& visit) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point corner = ring[i];
        visit(inMillimetres(corner), inMillimetres(ring[(i + ring.size() - 1) % ring.size()] - corner),
              inMillimetres(ring[(i + 1) % ring.size()] - corner));
    }
}

/// The unit vector out of a counter-clockwise polygon that halves a corner.
Vec2 outOfCorner(Vec2 before, Vec2 after) {
    const Vec2 back = unit(before);
    const Vec2 on = unit(after);
    return unit(leftOf(back - on) + (back + on) * (cross(on, back) >= 0 ? -1 : 1));
}

/// A route that goes through a one-way passage bends just inside or outside its corners, or just off an edge
/// there.
void addOneWayPosts(const Shape& shape, Pile<Post>& posts) {
    forEachCorner(shape.polygon, [&](Vec2 corner, Vec2 before, Vec2 after) {
        const Vec2 out = outOfCorner(before, after);
        for (const Vec2 way :
             {out, out * -1, unit(before) + leftOf(unit(before)), unit(after) - leftOf(unit(after))})
            addPoint(corner + way * standOff, posts);
    });
}

/// A cheapest route bends where it crosses a toll's outline, or runs along it. So the outline gets a row of
/// points, on its cheaper side. The error from one to the next is of the second order in the angle that they
/// make at the bends before and after, so they lie closer near the ends of the route.
class TollPosts {
public:
    TollPosts(const Hindrance& toll, Chart& chart, std::array<Vec2, 2> ends, Pile<Post>& posts)
        : shape_(toll.shape),
          chart_(chart),
          ends_(ends),
          posts_(posts),
          off_(toll.cost > 1 ? standOff : -standOff),
          nearest_(std::max(length(ends[1] - ends[0]) / (4 * std::max(toll.cost, 1 / toll.cost)), 100.0)) {}

    void addRoundCircle() {
        for (Vec2 way{1, 0}, last = way; !(last.z < 0 && way.z >= 0);) {
            const Vec2 centre = inMillimetres(shape_.center);
            const double step = std::min(spacingAt(centre + way * shape_.radius) / (shape_.radius + 1), 0.25);
            // The line from one point to the next clears the circle.
            const double lift = off_ > 0 ? shape_.radius * step * step / 5 : 0;
            addInRow(centre + way * (shape_.radius + lift + off_));
            last = std::exchange(way, unit(way + leftOf(way) * step));
        }
        moveTo(first_);
    }

    void addRoundPolygon() {
        double perimeter = 0;
        forEachCorner(shape_.polygon,
                      [&](Vec2 /*corner*/, Vec2 /*before*/, Vec2 after) { perimeter += length(after); });
        forEachCorner(shape_.polygon, [&](Vec2 corner, Vec2 before, Vec2 after) {
            addInRow(corner + outOfCorner(before, after) * off_);
            const Leg edge = Leg::between(corner, corner + after);
            for (double done = 0;;) {
                const double step =
                    std::min(spacingAt(corner + edge.heading * done), std::max(perimeter / 24, 10.0));
                done += step;
                if (done + step / 2 >= edge.length) break;
                addOnEdge(corner + edge.heading * done, leftOf(edge.heading), step);
            }
        });
        moveTo(first_);
    }

private:
    /// A point, and what a millimetre costs there: infinite where the ship has no room.
    struct Sounding {
        Vec2 at;
        double cost = 0;
    };

    Sounding sound(Vec2 at) const {
        const Point point = roundedPoint(at);
        if (!chart_.berthAt(point, true)) return {at, HUGE_VAL};
        double cost = 0;
        chart_.hindrances().anyNear({point, point}, [&](const Hindrance& one) {
            if (one.kind == Hindrance::Toll && one.cost > cost && isNear(one.shape, point)) cost = one.cost;
            return false;
        });
        return {at, cost > 0 ? cost : 1};
    }

    void addInRow(Vec2 point) {
        const Sounding next = sound(point);
        if (!last_) last_ = first_ = next;
        moveTo(next);
        addPoint(point, posts_);
    }

    /// Where the row runs into another toll, or into the margin of what blocks, a route may have to bend in
    /// the very corner. That gets a point too, on its cheaper side.
    void moveTo(Sounding next) {
        Sounding cheap = *std::exchange(last_, next);
        Sounding dear = next;
        if (cheap.cost == dear.cost) return;
        if (dear.cost < cheap.cost) std::swap(cheap, dear);
        while (length(dear.at - cheap.at) > standOff) {
            const Sounding middle = sound((cheap.at + dear.at) * 0.5);
            (middle.cost <= cheap.cost ? cheap : dear) = middle;
        }
        addPoint(cheap.at, posts_);
    }

    double spacingAt(Vec2 point) const {
        return 0.15 * std::max(std::min(length(point - ends_[0]), length(point - ends_[1])), nearest_);
    }

    /// A dear strip is best crossed squarely, so where it is thin the point gets a twin straight across.
    void addOnEdge(Vec2 point, Vec2 inward, double step) {
        addInRow(point - inward * off_);
        if (off_ < 0) return;
        const Vec2 beyond = point + inward * (2 * step);
        if (isNear(shape_, roundedPoint(beyond))) return;
        if (const std::optional<Entry> entry = entryOf(shape_, roundedPoint(beyond), roundedPoint(point)))
            addPoint(beyond - inward * (2 * step * entry->share) + entry->normal * off_, posts_);
    }

    Shape shape_;
    Chart& chart_;
    std::array<Vec2, 2> ends_;
    Pile<Post>& posts_;
    double off_;      ///< Outward.
    double nearest_;  ///< Points lie no closer for being nearer than this to an end.
    Sounding first_;
    std::optional<Sounding> last_;
};

}  // namespace

void addPostsOf(const Hindrance& hindrance, Chart& chart, std::array<Vec2, 2> ends, Pile<Post>& posts) {
    const double radius = chart.radius();
    const Shape& shape = hindrance.shape;
    if (hindrance.kind == Hindrance::OneWay) {
        addOneWayPosts(shape, posts);
    } else if (hindrance.kind == Hindrance::Toll) {
        TollPosts row(hindrance, chart, ends, posts);
        shape.polygon.empty() ? row.addRoundCircle() : row.addRoundPolygon();
    } else if (shape.polygon.empty()) {
        posts.push({inMillimetres(shape.center), shape.radius + 1 + radius});
    } else {
        forEachCorner(shape.polygon, [&](Vec2 corner, Vec2 before, Vec2 after) {
            posts.push({corner, radius, before, after});
        });
    }
}

}  // namespace landbake::detail
