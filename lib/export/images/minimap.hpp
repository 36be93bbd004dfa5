#pragma once

#include <string>

#include "bake/pieces/world_shapes.hpp"

namespace baker {

/// The outline and the harbour are the game's RGBA (0.6, 0.5, 0.3, 0.8) and (0.3, 0.8, 1, 1).
struct MinimapColors {
    std::array<std::uint8_t, 3> sea{0x10, 0x28, 0x3c}, land{0x33, 0x47, 0x2f}, outline{0x99, 0x80, 0x4d},
        harbor{0x4d, 0xcc, 0xff};
    double outlineOpacity = 0.8;
};
inline constexpr MinimapColors minimapColors;

/// All land and safe zones with a margin, in whole metres, with y down the page.
Box minimapBounds(const landbake::World& world);

/// The sea from above as SVG, with +x to the right, and +z up on a left-handed map and down on a
/// right-handed one. One unit is a metre, so the `viewBox` gives the world's bounds.
std::string writeMinimap(const landbake::World& world);

}  // namespace baker
