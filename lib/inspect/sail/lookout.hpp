// Judges ships by where they are, and takes no word of their helm.
#pragma once

#include <map>
#include <span>
#include <vector>

#include <landbake/fleet.hpp>
#include <landbake/world.hpp>

#include "base/plane.hpp"

namespace baker {

/// A ship is stuck when it stays in a circle of this many turning radii for this many seconds. One that is so
/// slow for its turning radius that it would do that under way gets a multiple of the time.
inline constexpr double stuckTurnRadii = 2.5;
inline constexpr std::size_t stuckSeconds = 300;

struct Mishap {
    double time = 0;  ///< When it began.
    Vec2 at;
    std::size_t ship = 0;
    std::optional<std::size_t> other;  ///< In a collision.
};

struct Mishaps {
    std::vector<Mishap> groundings, collisions, stuck;
};

/// Each call takes a pose for each ship, with a heading of length 1. A touch that goes on, or comes back
/// within seconds, counts once, and so does a ship that gets stuck again.
class Lookout {
public:
    /// It has a spec for each ship. All are under orders to move.
    Lookout(const landbake::World& world, const std::vector<landbake::ShipSpec>& ships);

    /// To be called after each step.
    void watchHulls(double time, std::span<const landbake::ShipPose> poses);
    /// To be called once a second, from second 0 on.
    void watchHeadway(std::size_t second, std::span<const landbake::ShipPose> poses);

    const Mishaps& mishaps() const { return mishaps_; }

private:
    struct Watched {
        landbake::ShipSpec spec;
        std::optional<Vec2> lastAt;
        std::vector<Vec2> wake;    ///< Its last places, as a ring.
        std::size_t wakeStep = 1;  ///< The seconds between those.
        double lastAground = -HUGE_VAL;
        bool wasStuck = false;
    };

    const landbake::World& world_;
    std::vector<Watched> ships_;
    std::map<std::pair<std::size_t, std::size_t>, double> lastTouches_;
    Mishaps mishaps_;
};

}  // namespace baker
