#pragma once

#include <optional>

#include "bake/pieces/meshes.hpp"
#include "base/diagnostic.hpp"
#include "geometry/buckets.hpp"
#include "source/map/map.hpp"

namespace baker {

using landbake::detail::BuildGridRecord;
using landbake::detail::ChunkRecord;
using landbake::detail::FormationRecord;
using landbake::detail::ScatterRecord;

/// The most metres that an anchor may be above or under the ground.
inline constexpr double anchorGap = 0.25;

struct PlacedAnchor {
    Vec2 shore;  ///< The point of the outline that it stands behind; for a free one, the nearest shore.
    Point position;
    double height = 0;
    Vec2 forward;  ///< A unit vector: `seaward`, unless it has a heading.
    Vec2 seaward;  ///< The shore's outward normal.
};

/// Linking fills in the record's ranges.
struct GridPiece {
    BuildGridRecord record;
    std::vector<std::uint32_t> directory;
    std::vector<ChunkRecord> chunks;
};

struct TerrainPiece {
    std::vector<std::string> names;  ///< The names of the ground's materials and of the scattered types.
    GroundIndex ground;
    std::vector<FormationRecord> formations;
    std::vector<ScatterRecord> scatter;
    GridPiece grid;
};

/// All that is baked of one island. Linking adds what only the map has, such as its names and properties.
struct IslandPiece {
    IslandMeshes meshes;
    std::vector<Ring> hulls;            ///< Convex and counter-clockwise.
    std::vector<PlacedAnchor> anchors;  ///< One for each of the island's.
    std::optional<TerrainPiece> terrain;
    GroundIndex seabed;  ///< Of `meshes.seabed`'s finest level; empty with none.
    Diagnostics diagnostics;
};

}  // namespace baker
