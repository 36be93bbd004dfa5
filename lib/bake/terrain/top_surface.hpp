#pragma once

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// Replaces the flat top of `meshes.surface` with the plan's relief, and makes the LODs or the chunks that
/// the options ask for. The coast stays as it is. Returns false, and changes nothing, if it finds no sound
/// mesh.
bool raiseSurface(const TerrainPlan& plan, std::uint64_t seed, std::span<const Point> anchors,
                  const MeshOptions& meshOptions, IslandMeshes& meshes);

}  // namespace baker
