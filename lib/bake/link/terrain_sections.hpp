#pragma once

#include <functional>

#include "bake/pieces/pieces.hpp"

namespace baker {

/// The records of every island's interior, of the seabed and of the catalogue. `addText` puts a text into the
/// file.
landbake::detail::TerrainSections<Vector> terrainSectionsOf(
    const Map& map, std::span<const IslandPiece> islands,
    const std::function<landbake::detail::Text(const std::string&)>& addText);

}  // namespace baker
