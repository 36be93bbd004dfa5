// The logged ships that a preview plays.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <landbake/world.hpp>

#include "source/map/ship_log.hpp"

namespace baker {

/// A run of logged times at which a hull touches something.
struct HullTouch {
    std::size_t ship = 0;
    std::optional<std::size_t> other;  ///< A later ship, or none for land.
    double time = 0;                   ///< The first of those times.
    Interval shown;                    ///< Out to halfway to the times before and after.
};

struct Playback {
    std::vector<ShipLog> ships;
    std::vector<HullTouch> touches;  ///< In order of time.
};

Playback playbackOf(std::vector<ShipLog> ships, const landbake::World& world);

/// As page/web/types.d.ts has it.
nlohmann::json playbackData(const Playback& playback);

}  // namespace baker
