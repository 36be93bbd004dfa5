// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/route_queue.hpp"

namespace landbake::detail {

/// What the ships of a fleet share from one update to the next.
struct Commons {
    Random random;
    RouteQueue routes;
    std::uint64_t tickets = 0;
    std::uint64_t seaDigest = 0;  ///< It changes when the mask does.
    Buffer<ShipEvent> events;
};

/// Carries out one ship's order: chooses its goals, asks for routes to them, and sees that it gets on.
class Captain {
public:
    Captain(Ship& ship, const Scene& scene, Commons& commons)
        : ship_(ship), scene_(scene), commons_(commons) {}

    /// It comes before each of the pilot's decisions. `other` is the ship that this one pursues, if any.
    void review(const Ship* other);
    void takeRoute(const RouteQueue::Answer& answer);

    /// The ship acts on it at its next review.
    static void giveOrder(Ship& ship, const Order& order);

private:
    void tell(ShipNews news);
    void giveUp();
    void rest(Vec2 at);
    void setOut(Vec2 goal);
    /// Asks for a route to the refuge or, with none, to the goal.
    void goBy(std::optional<Vec2> refuge);
    void beginLane(std::span<const Vec2> route, double exactMetres = 0);
    void layLane();
    bool isAtGoal() const;
    bool hasMissedApproach() const;
    void keepStation();
    void sail();
    void roam();
    void pursue(const Ship& other);
    void joinTrackOf(const Ship& other, Vec2 point, double shortfall);
    bool isLaneBarred() const;
    void noteStay();
    void sound();
    void heedSea();
    void heedHeadway();
    void tryAnotherWay();
    void heedNarrows();

    Ship& ship_;
    const Scene& scene_;
    Commons& commons_;
};

}  // namespace landbake::detail
