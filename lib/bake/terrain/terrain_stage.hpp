#pragma once

#include <span>

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"

namespace baker {

/// Gives baked islands the interiors that their `terrain` and `buildGrid` ask for, and stands everything on
/// the ground that is drawn. Surfaces, LODs and the heights of anchors may change; coasts and hulls do not.
/// With an island that has terrain or anchors comes its whole landmass. The three lists run side by side.
void addTerrain(std::span<const MapIsland> islands, const MeshWishes& wishes, std::span<BakedIsland> baked,
                std::span<Diagnostics> diagnostics);

}  // namespace baker
