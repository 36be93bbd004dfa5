// What the stages make of an island's interior. Meshes count from the island's origin.
#pragma once

#include "geometry/buckets.hpp"
#include "source/map/terrain_plan.hpp"

namespace baker {

using landbake::detail::BuildGridRecord;
using landbake::detail::ChunkRecord;
using landbake::detail::FormationRecord;
using landbake::detail::ScatterRecord;

struct BakedFormation {
    FormationRecord record;
    /// The finest first. They count from its own position, and face +z.
    std::vector<CoarseSurface> levels;
    IndexedMesh collider;
};

/// The record's ranges are left for the writer.
struct BakedGrid {
    BuildGridRecord record;
    std::vector<std::uint32_t> directory;
    std::vector<ChunkRecord> chunks;
};

/// The part of a top whose triangles have their middles in one square.
struct SurfaceChunk {
    GridCell square;
    std::vector<CoarseSurface> levels;  ///< The finest first. All have the same border.
};

struct BakedTerrain {
    double error = 0;                ///< The most that the surface is off the relief, at its samples.
    std::vector<std::string> names;  ///< Of the ground's materials, and of the types that are scattered.
    GroundIndex ground;
    std::vector<BakedFormation> formations;
    std::vector<ScatterRecord> scatter;
    BakedGrid grid;
    /// Only where they were asked for. Together with `coast`, they are the surface.
    std::vector<SurfaceChunk> chunks;
    std::vector<IndexedMesh> coast;
};

/// What an export wants beyond what a bake makes.
struct MeshWishes {
    bool withLods = false;
    double chunkSize = 0;  ///< Metres; 0 for none.
};

}  // namespace baker
