// Calls on a fleet that are all allowed, in a random order and with numbers from all over their ranges.
#pragma once

#include <array>
#include <cmath>
#include <string>
#include <vector>

#include <landbake/detail/grid.hpp>
#include <landbake/fleet.hpp>
#include <landbake/routes.hpp>
#include <landbake/world.hpp>

namespace baker::test {

using landbake::detail::operator*;
using landbake::detail::operator+;

class RandomCalls {
public:
    RandomCalls(const landbake::World& world, std::uint64_t seed)
        : world_(world),
          fleet_(*landbake::Fleet::create(world, seed)),
          random_{seed},
          isWild_(seed % 2 == 1) {}

    /// Gives the first fault, or nothing.
    std::string run(int frames) {
        for (int frame = 0; frame < frames && fault_.empty(); ++frame) {
            if (ships_.size() < 2 || oneIn(20)) add();
            if (oneIn(4)) order(any(ships_));
            if (oneIn(10)) disturb();
            step();
        }
        return fault_;
    }

private:
    using Vec2 = landbake::Vec2;

    bool oneIn(std::uint64_t count) { return random_.next() % count == 0; }
    template <class List>
    typename List::value_type any(const List& list) {
        return list[random_.next() % list.size()];
    }
    double measure(double usual) {
        return isWild_ && oneIn(3) ? any(std::array{0.001, 0.03, 1.0, 300.0, 10'000.0})
                                   : usual * (0.5 + random_.share());
    }
    double distance() { return any(std::array{0.0, 0.001, 20.0, 300.0, 3e6}); }
    Vec2 way() { return {2 * random_.share() - 1, 2 * random_.share() - 1}; }
    Vec2 point() {
        if (isWild_ && oneIn(8)) return {any(std::array{-5e5, 5e5}), any(std::array{-5e5, 0.0, 5e5})};
        // The same place comes up again and again.
        if (!oneIn(4)) lastPoint_ = way() * 400;
        return lastPoint_;
    }

    void expect(bool holds, const char* fault) {
        if (!holds && fault_.empty()) fault_ = fault;
    }
    void expectOk(landbake::Status status) { expect(status == landbake::Status::Ok, "a call failed"); }

    void add() {
        const landbake::ShipSpec spec{.radius = oneIn(2) ? measure(5) : 0,
                                      .length = measure(30),
                                      .beam = measure(8),
                                      .speed = measure(8),
                                      .acceleration = measure(1),
                                      .braking = measure(2),
                                      .turnRadius = measure(25),
                                      .canGoAstern = !oneIn(3)};
        const Vec2 at = point();
        const auto ship = fleet_.add(spec, at, way());
        expectOk(ship.status);
        ships_.push_back(ship.value);
    }

    void order(std::uint32_t ship) {
        const Vec2 at = point();
        const std::uint32_t other = any(ships_);
        const bool hasPort = !world_.harbors().empty();
        switch (random_.next() % 9) {
            case 0: return expectOk(fleet_.sailTo(ship, at));
            case 1: return expectOk(fleet_.sailTo(ship, at, way()));
            case 2: return expectOk(fleet_.wander(ship, at, distance()));
            case 3: return expectOk(hasPort ? fleet_.sailTo(ship, world_.harbors()[0]) : fleet_.hold(ship));
            case 4: return expectOk(hasPort ? fleet_.patrol(ship, world_.harbors()[0]) : fleet_.hold(ship));
            case 5:
                return expectOk(other == ship ? fleet_.hold(ship) : fleet_.follow(ship, other, distance()));
            case 6:
                return expectOk(other == ship ? fleet_.hold(ship) : fleet_.chase(ship, other, distance()));
            case 7: return expectOk(fleet_.release(ship));
            default: return expectOk(fleet_.hold(ship));
        }
    }

    void disturb() {
        const std::uint32_t ship = any(ships_);
        const Vec2 at = point();
        switch (random_.next() % 5) {
            case 0: std::erase(ships_, ship); return expectOk(fleet_.remove(ship));
            case 1: return expectOk(fleet_.report(ship, {at, way(), way() * measure(5)}));
            case 2: return expectOk(fleet_.setSearchBudget(any(std::array<std::size_t, 3>{1, 30, SIZE_MAX})));
            case 3: return obstacles_.clear();
            default: return expectOk(obstacles_.putCircle(ship % 4, at, measure(40), ship % 2 * 3));
        }
    }

    void step() {
        const double seconds = oneIn(10) ? any(std::array{0.0, 5e-324, 1e-9, 5.0, 60.0}) : 0.25;
        const auto events = fleet_.update(seconds, {.obstacles = &obstacles_});
        expectOk(events.status);
        for (const landbake::ShipEvent event : events.value) expectOk(fleet_.state(event.ship).status);
        expectOk(fleet_.move(seconds));
        for (const std::uint32_t ship : ships_) {
            const landbake::ShipState state = *fleet_.state(ship);
            expect(std::abs(state.rudder) <= 1, "a rudder is out of range");
            expect(state.throttle >= -0.4 && state.throttle <= 1, "a throttle is out of range");
            expect(std::isfinite(landbake::detail::length(state.position) +
                                 landbake::detail::length(state.velocity)),
                   "a pose is not finite");
            expect(std::abs(landbake::detail::length(state.heading) - 1) < 1e-9,
                   "a heading is no unit vector");
            // As a game's physics would, with a little noise. It may have left the map.
            if (oneIn(3))
                static_cast<void>(
                    fleet_.report(ship, {state.position, state.heading + way() * 0.01, state.velocity}));
        }
    }

    const landbake::World& world_;
    landbake::Fleet fleet_;
    landbake::SeaObstacles obstacles_;
    landbake::Random random_;
    bool isWild_;  ///< Whether sizes and places go to their limits.
    Vec2 lastPoint_;
    std::vector<std::uint32_t> ships_;
    std::string fault_;
};

}  // namespace baker::test
