#pragma once

#include "bake/pieces/baked.hpp"

namespace baker {

/// Replaces the flat top of `baked.surface` with the plan's relief, and makes the LODs or the chunks that are
/// wished for. The coast stays as it is. Returns false, and changes nothing, if it finds no sound mesh.
bool raiseSurface(const TerrainPlan& plan, std::uint64_t seed, std::span<const Point> anchors,
                  const MeshWishes& wishes, BakedIsland& baked, BakedTerrain& terrain);

}  // namespace baker
