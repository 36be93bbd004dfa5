#pragma once

#include "bake/natural/pier.hpp"

namespace baker {

/// All that the seabed is baked from. The lists run side by side, over the islands that have a surface.
struct SeabedPlans {
    /// With no more than shapes their shores. A plain one has a coarse `coast` here, like a natural one's.
    std::vector<IslandPlan> islands;
    std::vector<Point> origins;
    /// The open sides of each surface, as pairs of vertices that count from its origin.
    std::vector<std::vector<Float3>> waterlines;
    std::vector<std::vector<Dock>> docks;  ///< None for a plain island.
    std::vector<std::uint32_t> indices;    ///< Among the map's islands.
    bool withLods = false;
};

/// An island's share of the seabed: the triangles that are nearest to it, and its piers, which stand on them.
struct SeabedPart {
    std::vector<CoarseSurface> levels;
    GroundIndex ground;
    std::vector<IndexedMesh> pier;
};

/// With no islands, where none is natural.
SeabedPlans seabedPlansOf(std::span<const MapIsland> islands, std::span<const IslandPiece> pieces,
                          bool withLods);

/// One surface, which meets every waterline and runs on level round the whole map, in a part for each of the
/// plans' islands. No parts where it cannot be triangulated.
std::vector<SeabedPart> bakeSeabed(const SeabedPlans& plans);

}  // namespace baker
