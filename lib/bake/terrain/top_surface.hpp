#pragma once

#include "bake/pieces/island_piece.hpp"
#include "source/map/map.hpp"

namespace baker {

/// Replaces the flat top of `meshes.surface` with the island's relief, and makes the LODs or the chunks that
/// the options ask for. The coast stays as it is. Returns false, and changes nothing, if it finds no sound
/// mesh.
bool raiseSurface(const IslandPlan& island, std::span<const Point> anchors, const MeshOptions& meshOptions,
                  IslandMeshes& meshes);

}  // namespace baker
