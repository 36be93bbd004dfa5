// A sea trial: a fleet sails a map, and what befalls it is noted. Lookout and Dispatcher have the rules.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include <landbake/world.hpp>

#include "inspect/sail/lookout.hpp"
#include "inspect/sail/ports.hpp"

namespace baker {

struct TrialOptions {
    std::size_t ships = 60;
    std::size_t seconds = 3600;
    std::uint64_t seed = 1;
    bool keepsTrack = false;
};

enum class ShipRole { Trader, Patrol, Rover };

struct TrialShip {
    ShipRole role = ShipRole::Rover;  ///< The last that it had: one that cannot do its work roves.
    std::size_t size = 0;             ///< Its place in `Trial::sizes`.
};

/// A port that a size of ship cannot get to.
struct ShutPort {
    std::size_t port = 0, size = 0;
    double time = 0;  ///< When that was found: 0 for before any ship sailed.
};

/// A trader's way from one port to the next.
struct Trip {
    std::size_t ship = 0, from = 0, to = 0;
    double time = 0;  ///< Of its arrival.
    Vec2 at;
    double seconds = 0;
    double leastSeconds = 0;  ///< Along the shortest route for its hull, at full speed. Above 0.

    double ratio() const { return seconds / leastSeconds; }
};

/// Times are seconds from the start, and each list of events is in their order.
struct Trial {
    TrialOptions options;
    std::vector<landbake::ShipSpec> sizes;
    std::vector<TrialPort> ports;
    std::vector<TrialShip> ships;
    Mishaps mishaps;
    std::vector<ShutPort> shutPorts;
    std::vector<Trip> trips;
    std::string track;  ///< CSV, if that was asked for.

    bool passes() const { return mishaps.groundings.empty() && mishaps.stuck.empty(); }
    /// 0 with no trips.
    double meanRatio() const;
};

/// Those of the map's settings, or else the standard three.
std::vector<landbake::ShipSpec> trialSizesOf(const landbake::World& world);

/// Gives the same on every platform. `onProgress` is told the share that is done. Throws `InputError` where
/// the map has no water for a ship.
Trial runTrial(const landbake::World& world, const TrialOptions& options,
               const std::function<void(double)>& onProgress = {});

}  // namespace baker
