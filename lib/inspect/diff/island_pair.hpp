#pragma once

#include <landbake/views.hpp>

#include "inspect/diff/change.hpp"
#include "inspect/diff/outline_match.hpp"
#include "source/map/map.hpp"

namespace baker {

/// One island in both versions.
struct IslandPair {
    const MapIsland& before;
    const MapIsland& after;
    landbake::Island bakedBefore, bakedAfter;
    OutlineMatch match{before.outline(), after.outline()};
};

/// Anchors that were added, removed, moved or changed, or that slid because the edges were renumbered.
void compareAnchors(const IslandPair& pair, Changes& changes);

/// The same for the harbour's edges.
void compareHarborEdges(const IslandPair& pair, Changes& changes);

}  // namespace baker
