#pragma once

#include <vector>

#include "bake/pieces/island_piece.hpp"

namespace baker {

/// Two coarser surfaces. Nearly every vertex of a surface lies on a border between materials, where a mesh
/// simplifier can remove little, so each is built afresh from an outline with fewer vertices. The harbour
/// keeps its ends.
std::vector<CoarseSurface> buildLods(const IslandPlan& island, const IslandMeshes& meshes);

}  // namespace baker
