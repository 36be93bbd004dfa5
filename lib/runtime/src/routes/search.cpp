// SPDX-License-Identifier: MIT
// A* over bends and cones, after Cui, Harabor and Grastien, "Compromise-free pathfinding on a navigation
// mesh", 2017. The start sends cones all round, and each corner that one grazes becomes a bend. A bend sends
// cones into the water that its corner hid or, far faster, takes the baked tangents that they would find.
//
// In a gated water, a route may bend any way at a corner of a barred side, so such a bend looks all round
// too.
#include <landbake/detail/search.hpp>

namespace landbake::detail {
namespace {

/// The least length of a way from the eye to the goal that crosses the cone's entry within the cone.
double leastThrough(const Water& water, Point eye, const Cone& cone, Point goal) {
    const TriangleRecord& triangle = water.triangles[cone.entry.triangle()];
    const Point first = cornerOf(water, triangle, cone.entry.side());
    const Point second = cornerOf(water, triangle, nextOf3(cone.entry.side()));
    const Vec2 side = inMillimetres(second - first);
    Vec2 way = inMillimetres(goal - eye);
    // A goal on this side of the entry is as far from it as its mirror image is.
    if (const std::int64_t beyond = turn(first, second, goal); beyond < 0) {
        const double scale = 2 * static_cast<double>(beyond) / dot(side, side);
        way = {way.x + side.z * scale, way.z - side.x * scale};
    }
    const bool isOnRight = cross(inMillimetres(cone.right), way) < 0;
    if (!isOnRight && cross(way, inMillimetres(cone.left)) >= 0) return length(way);
    const Point ray = isOnRight ? cone.right : cone.left;
    const double scale =
        static_cast<double>(-turn(first, second, eye)) / static_cast<double>(cross(second - first, ray));
    const Vec2 rim{ray.x * scale, ray.z * scale};
    return length(rim) + length(Vec2{way.x - rim.x, way.z - rim.z});
}

/// A template, so that a search with no gates pays nothing for them.
template <bool IsGated>
class Search {
public:
    /// A corner in open water is no bend, so it must not hide those in line behind it.
    static constexpr bool seesThroughCorners = IsGated;

    Search(const Water& water, const Gates* gates, MeshPoint goal, Workspace& workspace, double longest)
        : water_(water),
          gates_(gates),
          goal_(goal),
          work_(workspace),
          bestCost_(longest),
          isBounded_(longest < HUGE_VAL) {}

    Status run(MeshPoint start) {
        if (water_.triangles[start.triangle].basin != water_.triangles[goal_.triangle].basin)
            return Status::Unreachable;
        const double longest = bestCost_;
        const std::size_t places = water_.corners.size() + (IsGated ? 3 * water_.triangles.size() : 0);
        if (!work_.beginSearch(water_, places) || !work_.bends.push({start.at, 0, 0, {}, start.triangle}))
            return Status::OutOfMemory;
        if (skipsPockets()) {
            openPocketsRound(start.triangle);
            openPocketsRound(goal_.triangle);
        }
        eye_ = work_.bends[0];
        leaveStart(start.triangle);
        while (hasMemory_ && work_.queue.least() < bestCost_) {
            // Bends and cones share the queue, with odd and even numbers.
            const std::uint32_t number = work_.queue.pop();
            const bool isBend = number % 2 == 1;
            eyeIndex_ = isBend ? number / 2 : work_.cones[number / 2].bend;
            eye_ = work_.bends[eyeIndex_];
            isAiming_ = false;
            if (isBend) {
                goRound();
            } else {
                follow(water_, eye_.at, work_.cones[number / 2].cone, *this);
            }
        }
        if (!hasMemory_) return Status::OutOfMemory;
        if (bestCost_ == longest) return Status::Unreachable;
        return tracePath() ? Status::Ok : Status::OutOfMemory;
    }

    // The viewer of sight.hpp.

    bool isOpen(Link link) const {
        if (link.kind() == Link::Wall) return false;
        if (link.kind() == Link::IntoPocket && skipsPockets() && !work_.pockets.has(link.triangle()))
            return false;
        if constexpr (IsGated) {
            const std::array<std::uint32_t, 3>& corners = water_.triangles[link.triangle()].corners;
            for (const GateRecord& gate : gates_->at(corners[link.side()])) {
                if (gate.to == corners[nextOf3(link.side())] && gates_->bars(gate)) return false;
            }
        }
        return true;
    }

    bool enters(const Cone& cone) {
        // A cone that never forks is never queued, and would run the whole length of a channel.
        if (IsGated && bestCost_ < HUGE_VAL && estimate(cone) >= bestCost_) return false;
        if (cone.entry.triangle() != goal_.triangle || !cone.holds(goal_.at - eye_.at)) return true;
        finish();
        return false;
    }

    void standsIn(std::uint32_t triangle) {
        work_.labels.set(eye_.tangent.corner(), eye_.cost);
        if (triangle == goal_.triangle) finish();
    }

    void sees(std::uint32_t corner, std::uint32_t triangle) {
        if (isAtGate(corner)) return addBend(Tangent::of(corner, false), triangle, true);
        if (!isAiming_)
            tryTangent(water_, eye_.at, corner, [&](Tangent tangent) { addBend(tangent, triangle); });
    }

    void sends(const Cone& cone) {
        if (!isAiming_) return enqueue(cone, estimate(cone));
        if (cone.holds(goal_.at - eye_.at)) follow(water_, eye_.at, cone, *this);
    }

    /// Queues the worse half, and goes on with the better unless the queue has a better one still.
    const Cone* fork(const Cone& right, const Cone& left) {
        if (isAiming_) {
            const bool isOnRight = right.holds(goal_.at - eye_.at);
            if (isOnRight != left.holds(goal_.at - eye_.at)) return isOnRight ? &right : &left;
            if (!isOnRight) return nullptr;
        }
        const double ofRight = estimate(right);
        const double ofLeft = estimate(left);
        const Cone& better = ofRight < ofLeft ? right : left;
        enqueue(ofRight < ofLeft ? left : right, std::max(ofRight, ofLeft));
        if (std::min(ofRight, ofLeft) <= work_.queue.least()) return &better;
        enqueue(better, std::min(ofRight, ofLeft));
        return nullptr;
    }

private:
    /// The way out of a long pocket would cost a bounded search more than all its own work.
    bool skipsPockets() const { return !IsGated || !isBounded_; }

    bool isAtGate(std::uint32_t corner) const {
        if constexpr (IsGated) {
            for (const GateRecord& gate : gates_->at(corner)) {
                if (gates_->bars(gate)) return true;
            }
        }
        return false;
    }

    /// Gates cut the water round a corner into wedges, so there each triangle has a label of its own.
    std::size_t labelAtGate(std::uint32_t corner, std::uint32_t triangle) const {
        return water_.corners.size() + 3 * std::size_t{triangle} + water_.triangles[triangle].placeOf(corner);
    }

    void startsIn(std::uint32_t triangle) {
        if (IsGated && eye_.isAtGate) {
            const std::size_t label = labelAtGate(eye_.tangent.corner(), triangle);
            work_.labels.set(label, std::min(eye_.cost, work_.labels.cost(label)));
        }
        if (triangle == goal_.triangle) finish();
    }

    void openPocketsRound(std::uint32_t triangle) {
        while (!work_.pockets.has(triangle)) {
            work_.pockets.add(triangle);
            for (const Link link : water_.triangles[triangle].across) {
                if (link.kind() == Link::OutOfPocket) triangle = link.triangle();
            }
        }
    }

    /// A start on a side or a corner lies in several triangles, which follow each other in a chain.
    void leaveStart(std::uint32_t first) {
        startsIn(first);
        for (std::uint32_t k = 0; k < 3; ++k) {
            sees(water_.triangles[first].corners[k], first);
            for (std::optional<Link> link = leaveBy(first, k); link && link->triangle() != first;) {
                const std::uint32_t index = link->triangle();
                const std::uint32_t side = link->side();
                startsIn(index);
                sees(water_.triangles[index].corners[previousOf3(side)], index);
                link = leaveBy(index, nextOf3(side));
                if (const std::optional<Link> other = leaveBy(index, previousOf3(side))) link = other;
            }
        }
    }

    /// Sends a cone from the start through a side or, where the start is on that side, gives its link.
    std::optional<Link> leaveBy(std::uint32_t index, std::uint32_t side) {
        const TriangleRecord& triangle = water_.triangles[index];
        const Cone cone{cornerOf(water_, triangle, side) - eye_.at,
                        cornerOf(water_, triangle, nextOf3(side)) - eye_.at, triangle.across[side]};
        if (!isOpen(cone.entry)) return std::nullopt;
        if (cross(cone.right, cone.left) == 0) return cone.entry;
        sends(cone);
        return std::nullopt;
    }

    void goRound() {
        const std::uint32_t corner = eye_.tangent.corner();
        if (IsGated && eye_.isAtGate) {
            if (eye_.cost < work_.labels.cost(labelAtGate(corner, eye_.triangle))) leaveStart(eye_.triangle);
            return;
        }
        if (eye_.cost >= work_.labels.cost(corner)) return;
        const Point ahead = eye_.at - work_.bends[eye_.previous].at;
        const CornerRecord& record = water_.corners[corner];
        const bool turnsRight = eye_.tangent.turnsRight();
        if (IsGated || !record.isBaked())
            return swingRound(water_, eye_.tangent, eye_.triangle, ahead, *this);

        work_.labels.set(corner, eye_.cost);
        const Point wall = water_.points[turnsRight ? record.after : record.before] - eye_.at;
        const Cone hidden = turnsRight ? Cone{wall, ahead, {}} : Cone{ahead, wall, {}};
        for (const Tangent tangent : tangentsFrom(water_, record, turnsRight)) {
            if (!hidden.holds(water_.points[tangent.corner()] - eye_.at)) continue;
            const CornerRecord& next = water_.corners[tangent.corner()];
            if (next.pocket == CornerRecord::noPocket || work_.pockets.has(next.pocket))
                addBend(tangent, next.outward);
        }
        isAiming_ = true;
        if (hidden.holds(goal_.at - eye_.at)) swingRound(water_, eye_.tangent, eye_.triangle, ahead, *this);
    }

    double estimate(const Cone& cone) const {
        return eye_.cost + leastThrough(water_, eye_.at, cone, goal_.at);
    }

    void enqueue(const Cone& cone, double estimate) {
        if (estimate >= bestCost_) return;
        const auto number = static_cast<std::uint32_t>(2 * work_.cones.size());
        if (!work_.cones.push({cone, eyeIndex_}) || !work_.queue.push(estimate, number)) hasMemory_ = false;
    }

    void addBend(Tangent tangent, std::uint32_t triangle, bool atGate = false) {
        const Point at = water_.points[tangent.corner()];
        const double cost = eye_.cost + distance(eye_.at, at);
        if (cost >= work_.labels.cost(atGate ? labelAtGate(tangent.corner(), triangle) : tangent.corner()))
            return;
        const auto number = static_cast<std::uint32_t>(2 * work_.bends.size() + 1);
        if (!work_.bends.push({at, cost, eyeIndex_, tangent, triangle, atGate}) ||
            !work_.queue.push(cost + distance(at, goal_.at), number))
            hasMemory_ = false;
    }

    /// The goal is in sight.
    void finish() {
        const double cost = eye_.cost + distance(eye_.at, goal_.at);
        if (cost >= bestCost_) return;
        bestCost_ = cost;
        lastBend_ = eyeIndex_;
    }

    bool tracePath() {
        if (!work_.path.push(goal_.at)) return false;
        for (std::uint32_t bend = lastBend_; bend != 0; bend = work_.bends[bend].previous) {
            if (!work_.path.push(work_.bends[bend].at)) return false;
        }
        return work_.path.push(work_.bends[0].at);
    }

    const Water water_;
    const Gates* gates_;
    MeshPoint goal_;
    Workspace& work_;
    Bend eye_{};  ///< The bend that is looking round.
    std::uint32_t eyeIndex_ = 0;
    bool isAiming_ = false;  ///< It has its tangents already, and looks for the goal alone.
    double bestCost_;
    bool isBounded_;
    std::uint32_t lastBend_ = 0;
    bool hasMemory_ = true;
};

}  // namespace

Status findPath(const Water& water, MeshPoint start, MeshPoint goal, Workspace& workspace) {
    return Search<false>(water, nullptr, goal, workspace, HUGE_VAL).run(start);
}

Status findPath(const Water& water, const Gates& gates, MeshPoint start, MeshPoint goal, Workspace& workspace,
                double longest) {
    return Search<true>(water, &gates, goal, workspace, longest).run(start);
}

}  // namespace landbake::detail
