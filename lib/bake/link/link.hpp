#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "bake/pieces/pieces.hpp"

namespace baker {

using BakeId = std::array<std::uint8_t, 16>;

/// Joins the pieces, and what only the map has, into the bytes of a .land file. It takes the pieces' records,
/// and leaves their meshes.
std::string link(const Map& map, Pieces& pieces, const BakeId& bakeId);

}  // namespace baker
