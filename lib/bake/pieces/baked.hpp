// What the stages make of a map, in the map's own coordinates.
#pragma once

#include <optional>
#include <vector>

#include <landbake/detail/format.hpp>

#include "bake/pieces/baked_terrain.hpp"
#include "geometry/mesh.hpp"
#include "source/map/map.hpp"

namespace baker {

/// The most metres that an anchor may be above or under the ground.
inline constexpr double anchorGap = 0.25;

struct PlacedAnchor {
    Vec2 shore;  ///< The point of the outline that it stands behind; for a free one, the nearest shore.
    Point position;
    double height = 0;
    Vec2 forward;  ///< A unit vector: `seaward`, unless it has a heading.
    Vec2 seaward;  ///< The shore's outward normal.
};

struct BakedIsland {
    Point origin;                       ///< A whole-metre point near the centre.
    std::vector<IndexedMesh> surface;   ///< Relative to `origin`.
    std::vector<Ring> hulls;            ///< Convex and counter-clockwise.
    std::vector<PlacedAnchor> anchors;  ///< One for each of the island's.
    std::vector<CoarseSurface> lods;    ///< Two, the coarser last, where they were asked for.
    std::optional<BakedTerrain> terrain;

    bool hasRelief() const { return terrain && terrain->error > 0; }
};

/// Cut down to the box of its open cells; empty when there are none.
struct PatrolGrid {
    Point origin;  ///< The centre of cell (0, 0).
    std::size_t columns = 0, rows = 0;
    std::vector<bool> open;  ///< Cell (i, j) is at `j * columns + i`.
};

struct Harbor {
    std::size_t island = 0;
    std::size_t dock = 0;  ///< Among that island's anchors.
    std::optional<Point> spawn;
    PatrolGrid patrol;
    std::vector<Point> turrets;
};

template <class Record>
using Vector = std::vector<Record>;

/// The records that answer queries, as the file holds them.
using LandIndex = landbake::detail::LandSections<Vector>;
using WaterMesh = landbake::detail::WaterSections<Vector>;
using AtlasRecords = landbake::detail::AtlasSections<Vector>;

using landbake::detail::Atlas;
using landbake::detail::BoxRecord;
using landbake::detail::GateRecord;
using landbake::detail::Land;
using landbake::detail::Water;

inline Land viewOf(const LandIndex& land) {
    return {land.grid,  land.squares,   land.tiles,      land.edges,     land.cells,
            land.lists, land.stretches, land.shoreCells, land.shoreLists};
}
inline Water viewOf(const WaterMesh& water) {
    return {water.points, water.corners, water.tangents, water.triangles, water.boxes};
}
inline Atlas viewOf(const AtlasRecords& a) {
    return {a.streaming, a.text,  a.points,        a.names,        a.features,
            a.keys,      a.items, a.featuresById,  a.featureBoxes, a.featureOrder,
            a.regions,   a.links, a.islandRegions, a.regionBoxes,  a.regionOrder};
}

/// The water of one clearance, with sides along the barriers and hazards.
struct GatedWater {
    WaterMesh mesh;
    std::vector<std::uint32_t> firstGates;
    std::vector<GateRecord> gates;
};

/// Metres that the player's ship keeps from a barrier, a hazard or a portal, since a touch at its very edge
/// counts.
inline constexpr double playerBerth = 0.02;

/// The step of the game at which each thing first comes within reach, from 0. Empty where nothing was proved.
struct Opening {
    static constexpr int never = -1;
    std::vector<int> features;
    std::vector<int> triangles;  ///< Those of `BakedWorld::playerWater`.
};

struct Prefab;

/// By the type of an anchor, or of what is scattered.
using Prefabs = std::map<std::string, std::shared_ptr<const Prefab>>;

struct BakedWorld {
    std::vector<BakedIsland> islands;  ///< One for each of the map's.
    std::vector<Harbor> harbors;
    LandIndex land;
    std::vector<WaterMesh> waters;  ///< One for each clearance.
    Prefabs prefabs;
    AtlasRecords atlas;
    std::vector<GatedWater> gatedWaters;  ///< One for each clearance, where anything can bar the way.
    /// For the proof, where the map has features and a ship size: with sides along all that bars the player.
    std::optional<GatedWater> playerWater;
    Opening opening;
};

}  // namespace baker
