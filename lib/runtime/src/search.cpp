// SPDX-License-Identifier: MIT
// A* over cones of straight lines through the triangles, after Cui, Harabor and Grastien, "Compromise-free
// pathfinding on a navigation mesh", 2017. Here a cone is bounded by two whole-number directions, so what it
// sees is exact, and only the lengths are rounded. Each corner that a cone grazes becomes a bend, which
// sends new cones into the water that the corner hid.
#include "search.hpp"

#include "triangle_search.hpp"

namespace landbake::detail {
namespace {

Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
std::int64_t cross(Point a, Point b) { return turn({}, a, b); }
Vec2 real(Point p) { return {static_cast<double>(p.x), static_cast<double>(p.z)}; }
double cross(Vec2 a, Vec2 b) { return a.x * b.z - a.z * b.x; }
double length(Vec2 v) { return std::sqrt(v.x * v.x + v.z * v.z); }

class Search {
public:
    Search(const Water& water, Mooring goal, Workspace& workspace, ClosedSides closed)
        : water_(water), goal_(goal), work_(workspace), closed_(closed) {}

    Status run(Mooring start) {
        if (!reset()) return Status::OutOfMemory;
        openPocketOfGoal();
        hasMemory_ = work_.bends.push({start.at, 0, 0, 0, start.triangle, false});
        if (hasMemory_) leaveStart(start);
        while (hasMemory_ && work_.queue.least() < bestCost_) {
            const std::uint32_t number = work_.queue.pop();
            if (number % 2 == 0) {
                follow(work_.cones[number / 2]);
            } else {
                goRound(number / 2);
            }
        }
        if (!hasMemory_) return Status::OutOfMemory;
        if (bestCost_ == HUGE_VAL) return Status::Unreachable;
        return tracePath() ? Status::Ok : Status::OutOfMemory;
    }

private:
    bool reset() {
        work_.bends.clear();
        work_.cones.clear();
        work_.path.clear();
        work_.queue.clear();
        return work_.labels.reset(water_.corners.size()) && work_.pockets.reset(water_.triangles.size());
    }

    void openPocketOfGoal() {
        for (std::uint32_t index = goal_.triangle; !work_.pockets.has(index);) {
            work_.pockets.set(index, 0);
            for (const Link link : water_.triangles[index].across) {
                if (link.kind() == Link::OutOfPocket) index = link.triangle();
            }
        }
    }

    bool isOpen(Link link) const {
        if (link.kind() == Link::Wall) return false;
        if (link.kind() == Link::IntoPocket && !work_.pockets.has(link.triangle())) return false;
        return closed_.empty() || (closed_[link.triangle()] & 1U << link.side()) == 0;
    }

    /// A start on a side or a corner lies in several triangles, which follow each other in a chain.
    void leaveStart(Mooring start) {
        const TriangleRecord& first = water_.triangles[start.triangle];
        if (start.triangle == goal_.triangle) finishFrom(0);
        for (std::uint32_t k = 0; k < 3; ++k) {
            std::optional<Link> link = leaveBy(start.triangle, k);
            arrive(0, first.corners[k], start.triangle);
            while (link && link->triangle() != start.triangle) {
                const std::uint32_t index = link->triangle();
                const std::uint32_t side = link->side();
                if (index == goal_.triangle) finishFrom(0);
                arrive(0, water_.triangles[index].corners[previousOf3(side)], index);
                link = leaveBy(index, nextOf3(side));
                if (const std::optional<Link> other = leaveBy(index, previousOf3(side))) link = other;
            }
        }
    }

    /// Sends a cone from the start through a side or, where the start is on that side, gives its link.
    std::optional<Link> leaveBy(std::uint32_t index, std::uint32_t side) {
        const TriangleRecord& triangle = water_.triangles[index];
        if (!isOpen(triangle.across[side])) return std::nullopt;
        const Point right = cornerOf(water_, triangle, side) - work_.bends[0].at;
        const Point left = cornerOf(water_, triangle, nextOf3(side)) - work_.bends[0].at;
        if (cross(right, left) == 0) return triangle.across[side];
        const Cone cone{right, left, 0, triangle.across[side]};
        enqueue(cone, estimate(cone));
        return std::nullopt;
    }

    /// Takes a cone from triangle to triangle, for as long as it has one way to go or is the best there is.
    void follow(Cone cone) {
        const Point eye = work_.bends[cone.bend].at;
        for (;;) {
            const std::uint32_t index = cone.entry.triangle();
            const TriangleRecord& triangle = water_.triangles[index];
            if (index == goal_.triangle && cross(cone.right, goal_.at - eye) >= 0 &&
                cross(goal_.at - eye, cone.left) >= 0) {
                return finishFrom(cone.bend);
            }
            const std::uint32_t rightSide = nextOf3(cone.entry.side());
            const std::uint32_t leftSide = previousOf3(cone.entry.side());
            const Point apex = cornerOf(water_, triangle, leftSide) - eye;
            const std::int64_t roomOnRight = cross(cone.right, apex);
            const std::int64_t roomOnLeft = cross(apex, cone.left);
            if ((roomOnRight | roomOnLeft) < 0) {
                cone.entry = triangle.across[roomOnRight < 0 ? leftSide : rightSide];
                if (!isOpen(cone.entry)) return;
                continue;
            }
            arrive(cone.bend, triangle.corners[leftSide], index);
            const Cone right{cone.right, apex, cone.bend, triangle.across[rightSide]};
            const Cone left{apex, cone.left, cone.bend, triangle.across[leftSide]};
            const bool goesRight = roomOnRight > 0 && isOpen(right.entry);
            const bool goesLeft = roomOnLeft > 0 && isOpen(left.entry);
            if (goesRight && goesLeft) {
                if (!fork(right, left, cone)) return;
            } else if (goesRight || goesLeft) {
                cone = goesRight ? right : left;
            } else {
                return;
            }
        }
    }

    /// Queues the worse cone. Gives the better one to go on with, unless the queue has a better one still.
    bool fork(const Cone& right, const Cone& left, Cone& better) {
        const double ofRight = estimate(right);
        const double ofLeft = estimate(left);
        better = ofRight < ofLeft ? right : left;
        enqueue(ofRight < ofLeft ? left : right, std::max(ofRight, ofLeft));
        if (std::min(ofRight, ofLeft) <= work_.queue.least()) return true;
        enqueue(better, std::min(ofRight, ofLeft));
        return false;
    }

    /// The least length of a route that passes the cone's entry within the cone.
    double estimate(const Cone& cone) const {
        const Bend& bend = work_.bends[cone.bend];
        const TriangleRecord& triangle = water_.triangles[cone.entry.triangle()];
        const Point first = cornerOf(water_, triangle, cone.entry.side());
        const Point second = cornerOf(water_, triangle, nextOf3(cone.entry.side()));
        const Vec2 side = real(second - first);
        Vec2 goal = real(goal_.at - bend.at);
        // A goal on this side of the entry is as far from it as its mirror image is.
        if (const std::int64_t beyond = turn(first, second, goal_.at); beyond < 0) {
            const double scale = 2 * static_cast<double>(beyond) / (side.x * side.x + side.z * side.z);
            goal = {goal.x + side.z * scale, goal.z - side.x * scale};
        }
        const bool isOnRight = cross(real(cone.right), goal) < 0;
        if (!isOnRight && cross(goal, real(cone.left)) >= 0) return bend.cost + length(goal);
        const Point ray = isOnRight ? cone.right : cone.left;
        const double scale = static_cast<double>(-turn(first, second, bend.at)) /
                             static_cast<double>(cross(second - first, ray));
        const Vec2 rim{ray.x * scale, ray.z * scale};
        return bend.cost + length(rim) + length({goal.x - rim.x, goal.z - rim.z});
    }

    void enqueue(const Cone& cone, double estimate) {
        if (estimate >= bestCost_) return;
        const auto number = static_cast<std::uint32_t>(2 * work_.cones.size());
        if (!work_.cones.push(cone) || !work_.queue.push(estimate, number)) hasMemory_ = false;
    }

    /// A corner is in sight of a bend. It is of use only if the line to it grazes its wall.
    void arrive(std::uint32_t from, std::uint32_t index, std::uint32_t triangle) {
        const CornerRecord& corner = water_.corners[index];
        if (corner.before == index) return;
        const Point eye = work_.bends[from].at;
        const Point before = water_.corners[corner.before].at;
        const Point after = water_.corners[corner.after].at;
        const std::int64_t ofBefore = turn(eye, corner.at, before);
        const std::int64_t ofAfter = turn(eye, corner.at, after);
        if (sign(ofBefore) * sign(ofAfter) < 0) return;
        if ((ofBefore | ofAfter) != 0) return addBend(from, index, triangle, ofBefore < 0 || ofAfter < 0);
        // The line runs along the wall, on the side whose neighbour it has passed.
        if (along(corner.at, eye, before) > 0) addBend(from, index, triangle, true);
        if (along(corner.at, eye, after) > 0) addBend(from, index, triangle, false);
    }

    void addBend(std::uint32_t from, std::uint32_t corner, std::uint32_t triangle, bool turnsRight) {
        const Point at = water_.corners[corner].at;
        const double cost = work_.bends[from].cost + distance(work_.bends[from].at, at);
        if (cost >= work_.labels.cost(corner)) return;
        const auto number = static_cast<std::uint32_t>(2 * work_.bends.size() + 1);
        if (!work_.bends.push({at, cost, from, corner, triangle, turnsRight}) ||
            !work_.queue.push(cost + distance(at, goal_.at), number)) {
            hasMemory_ = false;
        }
    }

    /// Swings round a bend's corner from the triangle that it came through, and sends cones into all
    /// between straight ahead and the wall.
    void goRound(std::uint32_t number) {
        const Bend bend = work_.bends[number];
        if (bend.cost >= work_.labels.cost(bend.corner)) return;
        const Point ahead = bend.at - work_.bends[bend.previous].at;
        Point trailing = ahead;
        std::uint32_t index = bend.triangle;
        do {
            const TriangleRecord& triangle = water_.triangles[index];
            const std::uint32_t k = triangle.corners[0] == bend.corner   ? 0
                                    : triangle.corners[1] == bend.corner ? 1
                                                                         : 2;
            const std::uint32_t tip = triangle.corners[bend.turnsRight ? nextOf3(k) : previousOf3(k)];
            const Point leading = water_.corners[tip].at - bend.at;
            const std::int64_t swing = bend.turnsRight ? cross(leading, ahead) : cross(ahead, leading);
            if (swing > 0 || (swing == 0 && along({}, ahead, leading) > 0)) {
                // Not sooner: a bend that a closed side holds back must not bar one from beyond that side.
                work_.labels.set(bend.corner, bend.cost);
                if (index == goal_.triangle) finishFrom(number);
                arrive(number, tip, index);
                const Cone cone{bend.turnsRight ? leading : trailing, bend.turnsRight ? trailing : leading,
                                number, triangle.across[nextOf3(k)]};
                if (swing > 0 && isOpen(cone.entry)) enqueue(cone, estimate(cone));
                trailing = leading;
            }
            const Link onward = triangle.across[bend.turnsRight ? k : previousOf3(k)];
            if (!isOpen(onward)) return;
            index = onward.triangle();
        } while (index != bend.triangle);
    }

    void finishFrom(std::uint32_t bend) {
        const double cost = work_.bends[bend].cost + distance(work_.bends[bend].at, goal_.at);
        if (cost >= bestCost_) return;
        bestCost_ = cost;
        lastBend_ = bend;
    }

    bool tracePath() {
        if (!work_.path.push(goal_.at)) return false;
        for (std::uint32_t bend = lastBend_; bend != 0; bend = work_.bends[bend].previous) {
            if (!work_.path.push(work_.bends[bend].at)) return false;
        }
        return work_.path.push(work_.bends[0].at);
    }

    const Water water_;
    Mooring goal_;
    Workspace& work_;
    ClosedSides closed_;
    double bestCost_ = HUGE_VAL;
    std::uint32_t lastBend_ = 0;
    bool hasMemory_ = true;
};

}  // namespace

Status findPath(const Water& water, Mooring start, Mooring goal, Workspace& workspace, ClosedSides closed) {
    if (water.triangles[start.triangle].basin != water.triangles[goal.triangle].basin)
        return Status::Unreachable;
    return Search(water, goal, workspace, closed).run(start);
}

}  // namespace landbake::detail
