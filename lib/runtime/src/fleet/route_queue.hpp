// SPDX-License-Identifier: MIT
#pragma once

#include "fleet/goals.hpp"
#include "routes/voyage.hpp"

namespace landbake::detail {

/// Finds the routes that ships ask for, one ship after another, in so many steps at a time.
class RouteQueue {
public:
    /// Says whether there was memory for it.
    bool reserveFor(const Water& water);
    /// The ship keeps its place, if it has one.
    void ask(Ship& ship) { ship.request = ship.request != 0 ? ship.request : ++requests_; }
    /// Forgets what the ship has asked, since its goal has changed.
    static void cancel(Ship& ship) { ship.request = 0; }

    struct Answer {
        Ship* ship = nullptr;  ///< Null when the steps are used up, or no ship is asking.
        Status status = Status::Ok;
        std::span<const Vec2> route;
        double exactMetres = 0;  ///< At its end, which brings the ship onto its heading.
    };
    /// Takes from `steps` what it uses.
    Answer advance(std::span<Ship> ships, const Scene& scene, const Mask& mask, std::size_t& steps);

private:
    void begin(const Ship& ship, const Scene& scene, const Mask& mask);
    void search(const Ship& ship, const Scene& scene, const Mask& mask, double clearance);
    /// Says whether the ship now has all that it can get.
    bool take(const Ship& ship, const Result<Course>& course);

    Voyage voyage_;
    Allowance allowance_;
    Pile<Vec2> best_{allowance_};
    double bestCost_ = 0;
    Approach approach_;
    std::uint64_t requests_ = 0, serving_ = 0;
    std::uint64_t answered_ = 0;  ///< No ship waits with a request up to this one.
    std::size_t slot_ = 0;
    bool isTight_ = false;
};

}  // namespace landbake::detail
