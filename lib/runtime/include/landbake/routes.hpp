// SPDX-License-Identifier: MIT
// What a route is asked with, and what it gives.
//
// A route is the shortest way by sea for a round ship, or the cheapest where water has a cost. Its clearance
// is how far the ship's middle keeps from land. One bake serves every clearance.
// - Every point of every leg keeps the clearance. Under 0.6 m it may fall short by up to 1 cm, and one under
//   1 cm counts as 0. At 0 a route may touch the shore, but passes no point where land meets land.
// - A route is found wherever a ship 2% wider could pass. A strait between 2 and 2.04 clearances wide may be
//   open or shut.
// - It is within 1% of the shortest for a clearance that the map lists, and within 3% for any other.
// - Where the straight line keeps the clearance, and no cost makes another way cheaper, it is its two ends.
// - An end at sea but closer to land than the clearance, as most spawn points are, is joined to the nearest
//   clear water that it can see. That one straight leg crosses no land, but may pass close to a headland.
// - The sea has no edge. A route may pass outside all islands, and so a little beyond the coordinate limit.
// - `Unreachable` means that no way is wide enough, or that an end sees no clear water. An end that has its
//   clearance, in a strait too tight to be open, may fail too: no leg gives up a clearance that the ship has.
#pragma once

#include <cmath>
#include <optional>
#include <variant>

#include <landbake/features.hpp>

namespace landbake {

class World;

/// A point, or a harbour, which stands for its spawn point.
struct RouteEnd {
    RouteEnd(double x, double z) : place(Vec2{x, z}) {}
    RouteEnd(Vec2 point) : place(point) {}
    RouteEnd(Harbor harbor) : place(harbor) {}

    std::variant<Vec2, Harbor> place;
};

struct Route {
    std::span<const Vec2> points;  ///< From start to goal. They last until the scratch's next route or path.
    double length = 0;
    double clearance = 0;  ///< The one that was used, also when no route was found with it.
};

struct RouteRequest {
    RouteEnd from, to;
    std::optional<double> clearance;  ///< By default the first that the map lists, or else 0.
    std::optional<Mask> mask;
    /// A goal on land or out of reach gives the route to the nearest point that the ship can reach. A start
    /// on land still fails. Where the ship is shut in, or in a large inland sea, the search tries every shore
    /// that is nearer to the goal. On a map of the whole world that can take over a second and tens of
    /// megabytes, so use a `RouteSearch` with a cap.
    bool nearest = false;
    bool measuresWidth = true;  ///< That takes about as long as finding the route.
};

/// A route, with all that is known of it.
struct Course : Route {
    double cost = 0;  ///< The length, with each metre multiplied by the cost where it lies.
    /// The narrowest gap that it passes, between land, barriers or obstacles on either side. An end between
    /// two banks that face each other, to within 45 degrees, counts as a gap: the sum of its distances from
    /// them. Infinite where it passes none, or where that was not asked.
    double width = HUGE_VAL;
    bool endsShort = false;  ///< It ends at the nearest point, and not at the goal.
};

/// A search for a route that runs a slice at a time, and gives the route that `World::route` does. It is for
/// one thread at a time, and keeps its memory for the next search.
class LANDBAKE_API RouteSearch {
public:
    /// It never holds more than `mostBytes`.
    explicit RouteSearch(std::size_t mostBytes = SIZE_MAX) noexcept;
    RouteSearch(RouteSearch&& other) noexcept;
    RouteSearch& operator=(RouteSearch&& other) noexcept;
    ~RouteSearch();

    /// Drops any search that is under way. The mask and its obstacles are copied, so they may change. The
    /// world must stay open until the search ends.
    Status begin(const World& world, const RouteRequest& request) noexcept;
    /// Takes at most this many steps, of which a microsecond holds a few. Gives `Searching` while there is
    /// more to do, `OverBudget` when the memory does not suffice, and then the same answer until the next
    /// `begin`. The first step joins both ends to clear water and the last measures the route, so those two
    /// take longer.
    Result<Course> advance(std::size_t steps) noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    std::unique_ptr<State> state_;
    std::size_t mostBytes_;
};

}  // namespace landbake
