// A natural coast is a height field, triangulated within the outline, so any simple polygon gives a sound
// mesh. It replaces the plain surface, which has by then placed the anchors.
// 1. Put stations along the rings, and find each one's exposure and beach from means along the shore.
// 2. Give each a section: rows from the waterline to the rim. Its last row lies on the landform, which blends
//    the heights of all shores nearby and so has no crease.
// 3. Fill the top with points that thin out inland, triangulate, refine where there is relief, and flip sides
//    until they run along the ledges. The result is a sheet.
// 4. Stand boulders on its vertices, colour each vertex, and dress the triangles in materials. LODs and
//    chunks are other triangles of the same sheet.
// The seabed is one more sheet, outside the waterlines of all islands.
#pragma once

#include <span>

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// Replaces the plain surface of each island that has a `coast`, with its relief, and adds the
/// LODs or chunks that the options ask for. Hulls, and the places of anchors on the plan, stay. The two lists
/// run side by side, and an island comes with its whole landmass.
void makeCoastsNatural(std::span<const IslandPlan> islands, const MeshOptions& meshOptions,
                       std::span<IslandPiece> pieces);

/// Makes the formations of a natural island look like its cliffs.
void dressFormations(const IslandPlan& island, IslandPiece& piece);

}  // namespace baker
