#pragma once

#include <functional>

#include "bake/pieces/baked.hpp"

namespace baker {

/// The records of every island's interior, and of the catalogue. `addText` puts a text into the file.
landbake::detail::TerrainSections<Vector> terrainSectionsOf(
    const Map& map, const BakedWorld& world,
    const std::function<landbake::detail::Text(const std::string&)>& addText);

}  // namespace baker
