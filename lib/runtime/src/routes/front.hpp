// SPDX-License-Identifier: MIT
// A search from one end of a route toward the other: A* over the legs between posts.
//
// A cape offers its baked tangents. Any other post looks for capes by sending cones through the sea's
// triangles, after Cui, Harabor and Grastien, "Compromise-free pathfinding on a navigation mesh", 2017.
// Either way the offers are only what a ship of some size could sail, so each is tried against land and
// hindrances when its turn comes.
//
// A front with a rival adds to each key how much more the way there has cost than the least that it could.
// No route is then cheaper than the mean of their least keys: Sadhukhan, "Bidirectional heuristic search
// based on error estimate", 2013.
#pragma once

#include <landbake/detail/queue.hpp>
#include <landbake/detail/sight.hpp>

#include "routes/chart.hpp"
#include "routes/landmarks.hpp"

namespace landbake::detail {

/// How a search trades the shortest route for speed.
struct Shortcuts {
    double weight = 1;  ///< The route is at most this many times the cheapest.
    /// The bit of `Tangent::sizes` that is for this ship, or 0.
    std::uint32_t size = 0;
    bool usesTangents = false;
    /// Whether it keeps out of the pockets that hold neither end. A hindrance may force a route into one.
    bool skipsPockets = false;
};

class Front {
public:
    Front(Chart& chart, Allowance& allowance)
        : chart_(chart),
          queue_(allowance),
          offers_(allowance),
          cones_(allowance),
          bends_(allowance),
          buckets_(allowance) {}

    /// Makes room for a search of this many bends.
    void reserve(std::size_t bends);
    /// A search from the chart's goal is backward: ships sail its legs the other way. The rival is the front
    /// from the other end, which begins before this one takes a step; or null for a search alone.
    void begin(Chart::End source, MeshPoint from, MeshPoint to, const Shortcuts& shortcuts,
               const Front* rival);
    /// Goes on alone, to another of the chart's ends, once it has run dry.
    void aimAt(Chart::End target, MeshPoint at);

    /// Takes one task from the queue.
    void step();
    /// The least key in the queue: infinite once it has run dry.
    double level() const { return postsOffered_ < chart_.postCount() ? 0 : queue_.least(); }

    /// The cheapest whole route that this front has come upon: its own way to one bend, and then the rival's
    /// from another.
    struct Meeting {
        double cost = HUGE_VAL;
        std::uint32_t own = 0, rivals = 0;
    };
    const Meeting& meeting() const { return meeting_; }

    /// Calls `visit(arc)` for each turn on the way to a bend, from there back to the source, and as a ship
    /// that sailed back would make it.
    template <class Visit>
    void forEachTurnBefore(std::uint32_t bend, const Visit& visit) const {
        for (; bends_[bend].previous != 0; bend = bends_[bend].previous)
            visit(arcOf(bends_[bends_[bend].previous], bends_[bend].heading).reversed());
    }
    /// The turn from one of its bends onto the rival's way. Nothing where that bend is at the target.
    std::optional<Arc> turnOf(const Meeting& meeting) const;

    // The viewer of sight.hpp.
    static constexpr bool seesThroughCorners = false;
    bool isOpen(Link link) const {
        if (link.kind() != Link::Open && (link.kind() == Link::Wall || isSkipped(link))) return false;
        return herePost_.radius == 0 || isWithinTurn(link);
    }
    static bool enters(const Cone& /*cone*/) { return true; }
    static void standsIn(std::uint32_t /*triangle*/) {}
    void sees(std::uint32_t corner, std::uint32_t triangle);
    void sends(const Cone& cone) { enqueue(cone, estimateOf(cone)); }
    const Cone* fork(const Cone& right, const Cone& left);

private:
    /// A ship as it comes to a post, straight from an earlier bend.
    struct Arrival {
        Vec2 heading;
        double cost = 0;
        std::uint32_t previous = 0;
        std::uint32_t post : 30 = 0;
        bool turnsRight : 1 = false;
        bool keepsOffLand : 1 = false;  ///< Whether its leg is already known to.

        /// As for `Post::passedAt`.
        double side() const { return turnsRight ? -1 : 1; }
    };
    /// An arrival that has been tried, and has its true cost. The first is the source.
    struct Bend : Arrival {
        MeshPoint eye{};            ///< Where it looks for capes from.
        std::uint32_t sibling = 0;  ///< The one before it in its bucket, plus 1.
        std::uint16_t pieces = 0;   ///< A circle is gone round a piece at a time. This many lie behind it.
        bool isSettled = false;
    };
    struct WaitingCone {
        Cone cone;
        std::uint32_t bend;
    };
    /// What a number in the queue stands for, in its low two bits.
    enum Task : std::uint32_t { TryOffer, FollowCone, Settle };

    Arc arcOf(const Arrival& bend, Vec2 until) const {
        return {chart_.centreOf(bend.post), chart_.radiusOf(bend.post), bend.side(), bend.heading, until};
    }
    static bool isRound(const Post& post) { return post.radius > 0 && post.after == Vec2{}; }
    void enqueue(Task task, std::uint32_t index, double estimate) {
        queue_.push(estimate, index << 2U | task);
    }
    void enqueue(const Cone& cone, double estimate);
    double wasteOf(const Bend& bend) const;
    double leastCostBetween(const Bearings& end, std::uint32_t post, Vec2 ship) const;
    double estimateAt(std::uint32_t post, Vec2 ship, double cost) const {
        return cost + shortcuts_.weight * leastCostBetween(goal_, post, ship);
    }
    double estimateOf(const Cone& cone) const;
    double weigh(const Leg& leg);
    double weigh(const Arc& arc, std::uint32_t post);

    void standAt(std::uint32_t bend);
    /// How far a point lies from the ship's track on a heading, toward the side that it turns to.
    double inwardOf(Vec2 heading, Vec2 point) const {
        return here_.side() * cross(heading, point - herePost_.centre) + herePost_.radius;
    }
    void offer(std::uint32_t post, double side);
    void offerTangents(const CapeRecord& cape);
    void offerLeg(const Leg& leg, std::uint32_t post, double side, bool keepsOffLand);
    void offerPosts(std::uint32_t first, std::uint32_t end);
    void offerNewPosts();
    bool isSkippedPocket(std::uint32_t pocket) const {
        return shortcuts_.skipsPockets && pocket != openPockets_[0] && pocket != openPockets_[1];
    }
    bool isSkipped(std::uint32_t cape) const;
    bool isSkipped(Link intoPocket) const;
    bool isWithinTurn(Link link) const;
    void tryOffer(Arrival offer);
    bool keepsOffLand(const Bend& from, const Leg& leg);
    bool isBeaten(const Arrival& arrival, std::uint32_t pieces = 0, std::uint32_t self = UINT32_MAX);
    bool beats(const Bend& bend, const Arrival& arrival, bool isNextPiece);
    void addBend(const Bend& bend);
    void meet(std::uint32_t index);
    void settle(std::uint32_t index);
    void addToBucket(std::uint32_t index);
    std::size_t bucketOf(std::uint32_t post) const {
        return (post * 0x9E37'79B1U >> 8U) & (buckets_.size() - 1);
    }
    void lookForCapes();
    void goOnRound();

    Chart& chart_;
    Shortcuts shortcuts_;
    bool isBackward_ = false;
    std::uint32_t target_ = 0;
    Bearings source_, goal_;
    std::array<std::uint32_t, 2> openPockets_{};
    /// Each settled bend has had the posts below this number offered to it.
    std::uint32_t postsOffered_ = 0;
    const Front* rival_ = nullptr;
    Meeting meeting_;

    Queue queue_;
    Pile<Arrival> offers_;  ///< Each has the least that it can cost.
    Pile<WaitingCone> cones_;
    Pile<Bend> bends_;
    Pile<std::uint32_t> buckets_;  ///< A hash table of the bends by post: the last of each, plus 1.

    // The bend that is making offers.
    std::uint32_t hereIndex_ = 0;
    Bend here_;
    Post herePost_;
    double hereWaste_ = 0;
    Vec2 lastHeading_;       ///< The farthest that it turns, round a circle.
    double mostInward_ = 0;  ///< Of that heading, for anything that it may go on to.
};

}  // namespace landbake::detail
