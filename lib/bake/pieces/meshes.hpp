// What is drawn of a baked map. The .land holds all the rest.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "geometry/mesh.hpp"
#include "source/map/material.hpp"

namespace baker {

/// The meshes that an export wants beyond those of a bake.
struct MeshOptions {
    bool withLods = false;
    double chunkSize = 0;  ///< Metres; 0 for none.
};

struct FormationMeshes {
    /// The finest first. They count from the formation's own position, and face +z.
    std::vector<CoarseSurface> levels;
    IndexedMesh collider;
};

/// The part of a top whose triangles have their middles in one square.
struct SurfaceChunk {
    landbake::GridCell square;
    std::vector<CoarseSurface> levels;  ///< The finest first. All have the same border.
};

struct IslandMeshes {
    Point origin;                      ///< A whole-metre point near the centre, which the meshes count from.
    std::vector<IndexedMesh> surface;  ///< Empty for an island that could not be baked.
    double heightError = 0;            ///< The most that the surface is off its relief; 0 with no relief.
    std::vector<CoarseSurface> lods;   ///< Two, the coarser last, where they were asked for.
    std::vector<FormationMeshes> formations;
    /// Only where they were asked for. Together with `coast`, they are the surface.
    std::vector<SurfaceChunk> chunks;
    std::vector<IndexedMesh> coast;
    /// On a map with a seabed, the part that is nearest to this island; the finest level first. Any level
    /// meets any of the surface's, and of a neighbour's seabed.
    std::vector<CoarseSurface> seabed;
    std::vector<IndexedMesh> pier;  ///< Empty for none. It is its own collider.
    bool isNatural = false;

    /// Whether it is just the bands of the game's rules: flat-shaded, and with LODs from a coarser outline.
    bool isPlain() const { return heightError == 0 && !isNatural; }
};

struct Prefab;

/// By the type of an anchor, or of what is scattered.
using Prefabs = std::map<std::string, std::shared_ptr<const Prefab>>;

struct Meshes {
    std::vector<IslandMeshes> islands;  ///< One for each of the world's.
    Prefabs prefabs;
    Materials materials;
    // The settings by which a scene makes the hulls of features.
    double hullBottom = 0;
    std::size_t hullMaxCorners = 0;
};

}  // namespace baker
