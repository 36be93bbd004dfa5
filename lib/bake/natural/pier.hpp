#pragma once

#include "bake/natural/soundings.hpp"
#include "bake/pieces/island_piece.hpp"

namespace baker {

struct Dock {
    PlacedAnchor placed;
    bool isAfloat = false;
};

/// A deck of planks on piles, from each Dock that is low on the shore out to sea, and from the shore to each
/// that is afloat. None runs into other land. The island has a `coast`, and the mesh counts from `origin`.
std::vector<IndexedMesh> piersOf(const IslandPlan& island, Point origin, std::span<const Dock> docks,
                                 const Soundings& sea);

}  // namespace baker
