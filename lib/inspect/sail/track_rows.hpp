// The CSV of a sea trial.
#pragma once

#include <string>
#include <string_view>

#include <landbake/fleet.hpp>

namespace baker {

inline constexpr std::string_view trialTrackHeader = "time,ship,x,z,heading,speed,radius,turnRadius\n";

void addTrackRow(std::string& csv, std::size_t second, std::size_t ship, const landbake::ShipSpec& spec,
                 const landbake::ShipPose& pose);

}  // namespace baker
