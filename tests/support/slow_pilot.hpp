// The rules of routes, worked out again by looking at every edge of every thing, with none of the runtime's
// geometry. Lengths are metres.
#pragma once

#include <vector>

#include <landbake/types.hpp>

namespace baker::test {

using landbake::Vec2;

/// Something on the sea: rings, of which the first is the outline, or else a circle.
struct Thing {
    enum Kind {
        Wall,    ///< Land, or a closed barrier.
        Hazard,  ///< A wall that a ship may start in, and leave.
        OneWay,  ///< Its outline runs counter-clockwise.
        Toll,
    };
    Kind kind = Wall;
    std::vector<std::vector<Vec2>> rings;
    Vec2 centre;
    double radius = 0;
    double cost = 0;
    Vec2 side;  ///< Where a one-way passage is entered from.

    bool holds(Vec2 point) const;
    /// The shares of a segment at which it crosses the outline, in order.
    std::vector<double> crossings(Vec2 from, Vec2 to) const;
    /// From a segment; where that goes in, minus how deep it is seen to go.
    double gap(Vec2 from, Vec2 to) const;
};

/// It finds only ways that keep the rules, so a route must be about as good as any that it finds.
class SlowPilot {
public:
    using Way = std::vector<Vec2>;

    /// For a ship that starts at this point.
    SlowPilot(std::vector<Thing> things, Vec2 start);

    /// The least gap between a leg and what blocks, but for a hazard that the leg is leaving: one that holds
    /// the start, and is within `margin` of where the leg begins.
    double gap(Vec2 from, Vec2 to, double margin = -1) const;
    bool goesWrongWay(Vec2 from, Vec2 to) const;
    double costOf(const Way& way) const;

    /// Empty when it finds none.
    Way cheapestWay(Vec2 goal, double clearance) const;
    /// The point nearest to the goal that it finds a way to.
    Vec2 nearestTo(Vec2 goal, double clearance) const;

    struct Widths {
        /// Of any line across the way from a corner to a corner, or square to an edge; or from an end
        /// to two edges that face each other.
        double least;
        /// Of any such line that is the diameter of a circle of open water, and so is a strait by any
        /// account.
        double most;
    };
    Widths widthsOf(const Way& way) const;

private:
    double costOf(Vec2 from, Vec2 to) const;
    bool isLeaving(const Thing& thing, Vec2 from, double margin) const;
    bool canSail(Vec2 from, Vec2 to, double clearance) const;
    Way marksFor(double clearance) const;
    void tighten(Way& way, double clearance) const;
    Vec2 creep(Vec2 from, Vec2 goal, double clearance) const;

    struct Bounds {
        Vec2 least, most;
        bool isBeyond(Vec2 from, Vec2 to, double reach) const;
    };
    std::vector<Thing> things_;
    std::vector<Bounds> bounds_;
    Vec2 start_;
    double leastCost_ = 1;
};

}  // namespace baker::test
