// SPDX-License-Identifier: MIT
// How fleets sail. Each ship's lengths are measured in its scale, which is about its turning radius, and its
// times in beats, in each of which it sails a third of that.
// - `RouteQueue`, within each update's budget, finds a route with an easy clearance, and a tight one if that
//   fails or is long.
// - `Captain`, once or twice a beat, chooses goals for the order, and acts on jams and on changes of the sea.
//   It lays the `Lane`, and queues for the narrows on it.
// - `decide` then has the `Forecast` sail the lane 24 beats ahead. If that comes near land or another ship's
//   track, it tries up to 100 dodges: a heading and a pace to hold for a while. The best becomes the ship's
//   own track.
// - `helmOf`, in each update, steers by pure pursuit of the lane or the dodge.
// Ships decide one at a time, each against the tracks that the others have published, so two never dodge into
// each other.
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
