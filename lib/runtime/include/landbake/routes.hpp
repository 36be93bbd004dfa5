// SPDX-License-Identifier: MIT
// What a route is asked with, and what it gives. docs/routes.md has the rules.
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
    /// A goal on land or out of reach gives the route to the nearest point that the ship can reach.
    bool nearest = false;
    bool measuresWidth = true;  ///< That takes about as long as finding the route.
};

/// A route, with all that is known of it.
struct Course : Route {
    double cost = 0;  ///< The length, with each metre multiplied by the cost where it lies.
    /// The narrowest gap that it passes, between land, barriers or obstacles on either side. Infinite where
    /// it passes none, or where that was not asked.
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
    /// `begin`.
    Result<Course> advance(std::size_t steps) noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    std::unique_ptr<State> state_;
    std::size_t mostBytes_;
};

}  // namespace landbake
