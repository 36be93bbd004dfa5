#pragma once

#include "bake/pieces/island_piece.hpp"
#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// What the stages have made of a map, ready for linking.
struct Pieces {
    std::vector<IslandPiece> islands;  ///< One for each of the map's.
    std::vector<HarborPiece> harbors;
    LandIndex land;
    WaterMesh water;
    AtlasRecords atlas;
    /// For the proof, where the map has features and a ship size: with sides along all that bars the player.
    std::optional<GatedWater> playerWater;
};

}  // namespace baker
