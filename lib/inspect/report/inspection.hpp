// What `inspect` prints: an open .land file, through the runtime's public API alone.
#pragma once

#include <optional>
#include <string>

#include <landbake/world.hpp>

namespace baker {

inline std::string_view nameOf(landbake::Handedness handedness) {
    return handedness == landbake::Handedness::Left ? "left" : "right";
}

/// A line for each island and harbour. `fileVersion` is the format that the file had, if it was upgraded.
std::string worldAsText(const landbake::World& world, std::optional<std::uint32_t> fileVersion = {});

/// Everything in the file.
std::string worldAsJson(const landbake::World& world, std::optional<std::uint32_t> fileVersion = {});

/// The settings that a .land file holds, in the shape that they have in a map.
std::string settingsAsJson(const landbake::World& world);

}  // namespace baker
