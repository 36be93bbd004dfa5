#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "bake/pieces/baked.hpp"

namespace baker {

using BakeId = std::array<std::uint8_t, 16>;

/// The bytes of a .land file.
std::string writeLand(const Map& map, const BakedWorld& world, const BakeId& bakeId);

}  // namespace baker
