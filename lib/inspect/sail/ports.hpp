// The places that the traders of a sea trial sail between.
#pragma once

#include <string>
#include <vector>

#include <landbake/world.hpp>

namespace baker {

/// Barriers and hazards stand as in a new game, and ships keep out of both.
inline constexpr landbake::Mask trialMask{{}, true};

struct TrialPort {
    std::string name;
    landbake::Vec2 at;
    landbake::Harbor harbor;  ///< Empty for one that the trial made up.
};

/// The harbours that have a spawn point. With fewer than two of those, it adds ports of its own: 8 in all, or
/// one for every 8 ships. They lie off the coasts, at least 300 m apart, in water that every size can reach
/// from the open sea. Where the coasts have no room for three quarters of them, open water makes that up.
std::vector<TrialPort> trialPortsOf(const landbake::World& world,
                                    const std::vector<landbake::ShipSpec>& sizes, std::size_t ships,
                                    landbake::Random& random);

/// The places in `ports`, in rising order, of the largest group that this ship can sail between. Routes keep
/// 1.5 times its radius clear. Of two such groups, it is the one on the open sea. A port alone in closed
/// water is no group.
std::vector<std::size_t> portsOpenTo(const landbake::ShipSpec& spec, const landbake::World& world,
                                     const std::vector<TrialPort>& ports);

}  // namespace baker
