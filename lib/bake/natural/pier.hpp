#pragma once

#include "bake/natural/shore_field.hpp"
#include "bake/pieces/island_piece.hpp"

namespace baker {

/// A deck of planks on piles, from each Dock that is on a beach or on the water out to sea. It counts from
/// the piece's origin. The island has a `coast`, and the piece its anchors.
std::vector<IndexedMesh> piersOf(const IslandPlan& island, const IslandPiece& piece, const ShoreField& field);

}  // namespace baker
