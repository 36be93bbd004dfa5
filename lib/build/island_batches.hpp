// Islands are baked, and cached, several at a time, since a file for each would be slower than baking small
// ones.
#pragma once

#include <vector>

#include "bake/island/island_stage.hpp"

namespace baker {

/// Islands `first` to `end - 1` of a map.
struct IslandRun {
    std::size_t first = 0, end = 0;
    std::size_t vertices = 0;
};

/// The largest first, so that no long one is left to run alone at the end. Where a run ends depends on its
/// last island alone, so adding or removing an island changes no other run.
std::vector<IslandRun> runsOf(const std::vector<MapIsland>& islands);

/// Islands that are baked together.
struct IslandGroup {
    std::vector<std::size_t> islands;
    std::size_t vertices = 0;
};

/// Each landmass that has terrain or anchors, since what stands on one of its islands depends on the others,
/// and then the rest of each run.
std::vector<IslandGroup> groupsOf(const std::vector<MapIsland>& islands,
                                  const std::vector<std::vector<std::size_t>>& landmasses);

/// All that the islands of a group are baked from. Their pointers start at each island, not at the map's
/// root.
struct IslandBatch {
    std::vector<IslandPlan> islands;
    IslandSettings settings;
    MeshOptions meshOptions;
};

IslandBatch batchOf(const Map& map, const IslandGroup& group, const MeshOptions& meshOptions);

std::vector<IslandPiece> bakeBatch(const IslandBatch& batch);

/// Makes the pointers in the diagnostics of an island's piece start at the map's root again.
void rootPointers(const MapIsland& island, IslandPiece& piece);

}  // namespace baker
