#pragma once

#include "bake/pieces/island_piece.hpp"
#include "bake/pieces/sea_pieces.hpp"

namespace baker {

/// What the stages have made of a map, ready for linking.
struct Pieces {
    std::vector<IslandPiece> islands;  ///< One for each of the map's.
    std::vector<HarborPiece> harbors;
    LandIndex land;
    std::vector<WaterMesh> waters;        ///< One for each clearance.
    std::vector<GatedWater> gatedWaters;  ///< One for each clearance, where anything can bar the way.
    AtlasRecords atlas;
    /// For the proof, where the map has features and a ship size: with sides along all that bars the player.
    std::optional<GatedWater> playerWater;
};

}  // namespace baker
