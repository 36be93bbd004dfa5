#pragma once

#include <filesystem>

#include "bake/pieces/meshes.hpp"
#include "bake/pieces/sea_pieces.hpp"
#include "bake/pieces/world_shapes.hpp"
#include "source/map/map.hpp"

namespace baker {

/// One map's bake, which may have errors.
struct ChartInput {
    const landbake::World& world;
    const Meshes& meshes;
    const std::optional<GatedWater>& playerWater;
    const Opening& opening;
    std::filesystem::path file;
    const Map& map;  ///< For what the designer drew and no output holds, such as the islands that are broken.
};

}  // namespace baker
