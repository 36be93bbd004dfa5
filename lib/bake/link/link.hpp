#pragma once

#include <string>

#include "bake/pieces/pieces.hpp"
#include "base/digest.hpp"

namespace baker {

/// Joins the pieces, and what only the map has, into the bytes of a .land file. It takes the pieces' records,
/// and leaves their meshes.
std::string link(const Map& map, Pieces& pieces, const Digest& bakeId);

}  // namespace baker
