// Where the ships of a sea trial start.
#pragma once

#include <vector>

#include <landbake/fleet.hpp>
#include <landbake/world.hpp>

#include "base/near_pairs.hpp"

namespace baker {

struct ShipStart {
    landbake::ShipPose pose;
    bool reachesHome = false;
};

class Launcher {
public:
    Launcher(const landbake::World& world, landbake::Random& random) : world_(world), random_(random) {}

    /// At rest, apart from the ships before it, and with room to turn. It is within `range` of `home` where
    /// there is such water, and can sail there if any can. Throws `InputError` where the map has no room.
    ShipStart launch(const landbake::ShipSpec& spec, Vec2 home, double range);

private:
    std::optional<Vec2> findPlace(const landbake::ShipSpec& spec, Vec2 home, double range, bool needsRoute);

    const landbake::World& world_;
    landbake::Random& random_;
    landbake::Scratch scratch_;
    std::vector<Disc> taken_;
};

}  // namespace baker
