// SPDX-License-Identifier: MIT
// The records of the islands' interiors (the ground, what stands on it, and the grids to build on), and of
// the seabed.
#pragma once

#include <array>

#include <landbake/detail/grid.hpp>
#include <landbake/detail/range.hpp>

namespace landbake::detail {

/// Squares side by side, row by row, each of which lists what reaches into it. Lengths are metres.
struct BucketGrid {
    Vec2 min;
    double side = 1;
    std::uint32_t columns = 0, rows = 0;
};

struct Bucket {
    std::uint32_t end = 0;  ///< Where its entries end. They start at the previous bucket's end.
    float top = 0;          ///< Nothing in it is higher.
};

struct BucketsRecord {
    BucketGrid grid;
    Range buckets, entries;
};

/// Metres from the terrain's origin, as in the glTF.
using GroundVertex = std::array<float, 3>;

struct GroundTriangle {
    std::array<std::uint32_t, 3> corners{};  ///< (b - a) x (c - a) points out of the ground.
    std::uint32_t material = 0;              ///< Among the terrain's names.
};

struct ScatterRecord {
    Point position;
    std::int32_t y = 0;
    std::uint32_t type = 0;  ///< Among the terrain's names.
    float forwardX = 0, forwardZ = 1, scale = 1;
};

struct FormationRecord {
    Point position;
    std::int32_t y = 0;
    FormationKind kind = FormationKind::Arch;
    Vec2 forward;
    Vec3 size;
};

inline constexpr std::int32_t chunkSide = 32;
inline constexpr std::size_t chunkCells = std::size_t{chunkSide} * chunkSide;
inline constexpr std::uint32_t noChunk = UINT32_MAX;

/// In place of a slope. No byte has its top bit set, so that a word of eight can be compared at once.
inline constexpr std::uint8_t underFormation = 125, underAnchor = 126, offIsland = 127;

/// Cells, row by row.
struct ChunkRecord {
    std::array<std::uint8_t, chunkCells> slopes;  ///< Degrees, rounded up.
    std::array<std::uint16_t, chunkCells> heights;
};

struct BuildGridRecord {
    GridCell first;                       ///< The least cell of the first chunk.
    std::int32_t cellSize = 0;            ///< Millimetres; 0 where the island has no grid.
    std::int32_t heightStep = 1;          ///< Millimetres.
    std::uint32_t columns = 0, rows = 0;  ///< Counted in chunks.
    Range directory;                      ///< For each chunk, its index in `chunks`, or `noChunk`.
    Range chunks;
};

/// Indices within its records count from the starts of its ranges.
struct TerrainRecord {
    std::uint32_t island = 0;
    float error = 0;
    Point origin;
    Text settings;
    Range names, vertices, triangles, scatter, formations;
    BucketsRecord index;  ///< Finds the triangles at a point, which counts from the origin.
    BuildGridRecord buildGrid;
};

inline constexpr std::uint32_t longestFootprint = 16;

struct BuildingTypeRecord {
    Text name;
    std::uint32_t id = 0;
    std::uint32_t width = 1, depth = 1, maxSlope = 0;
    std::uint32_t needs = 0;  ///< The id of another, or 0.
    std::int32_t within = 0;  ///< Millimetres.
};

struct SeabedRecord {
    double floorDepth = 0;  ///< Metres of water beyond the parts.
    BucketsRecord index;    ///< Finds the parts at a point of the map.
};

/// The seabed that is nearest to one island, which may be none. Its mesh lies in the terrains' sections, and
/// its triangles' materials have no names.
struct SeabedPartRecord {
    Point origin;
    Range vertices, triangles;
    BucketsRecord index;          ///< Finds the triangles at a point, which counts from the origin.
    std::uint32_t isNatural = 0;  ///< Whether the island's coast is.
    std::uint32_t reserved = 0;
};

static_assert(sizeof(Bucket) == 8 && sizeof(BucketsRecord) == 48 && sizeof(GroundTriangle) == 16 &&
              sizeof(ScatterRecord) == 28 && sizeof(FormationRecord) == 56 && sizeof(ChunkRecord) == 3072 &&
              sizeof(BuildGridRecord) == 40 && sizeof(TerrainRecord) == 152 &&
              sizeof(BuildingTypeRecord) == 32 && sizeof(SeabedRecord) == 56 &&
              sizeof(SeabedPartRecord) == 80);

template <template <class> class Array>
struct TerrainSections {
    Array<TerrainRecord> terrains;  ///< In the order of their islands.
    Array<BucketsRecord> index;     ///< One, of the terrains, where there are any.
    Array<Text> names;
    Array<GroundVertex> vertices;
    Array<GroundTriangle> triangles;
    Array<Bucket> buckets;
    Array<std::uint32_t> entries;
    Array<ScatterRecord> scatter;
    Array<FormationRecord> formations;
    Array<std::uint32_t> directory;
    Array<ChunkRecord> chunks;
    Array<BuildingTypeRecord> buildingTypes;
    Array<SeabedRecord> seabed;           ///< One, where any coast is natural.
    Array<SeabedPartRecord> seabedParts;  ///< With a seabed, one for each island.
};

}  // namespace landbake::detail
