// How the inputs and results of stages become bytes. Each record is taken apart by a structured binding, so
// that a field that is added and not listed here stops the build. No other build ever reads these bytes.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

#include <mutex>
#include <set>

#include "bake/coast/land_part.hpp"
#include "bake/coast/shore_tree.hpp"
#include "bake/routes/gated_water.hpp"
#include "bake/routes/tangents.hpp"
#include "build/island_batches.hpp"

namespace baker {

template <class Type, class... Others>
concept OneOf = (std::is_same_v<Type, Others> || ...);

/// Records of numbers alone, with no padding between them.
template <class Record>
concept PlainRecord =
    OneOf<Record, Point, Vec2, Box, TextSpan, Profile, PatrolSettings, PlacedAnchor, Item, TreeCell,
          TiledBlock, ShoreSegment, Tangents::Run, landbake::detail::EdgeRecord,
          landbake::detail::CornerRecord, landbake::detail::Tangent, landbake::detail::TriangleRecord,
          landbake::detail::BoxRecord, Vec3, GridCell, Relief, Zone, Interval, GroundTriangle, ScatterRecord,
          FormationRecord, BuildGridRecord, ChunkRecord, landbake::detail::Bucket,
          landbake::detail::BucketGrid, GateRecord>;

template <class Record>
concept PlainElement = PlainRecord<Record> || OneOf<Record, Float3, Blend, std::array<float, 2>>;

/// A code's name is a view of text that must last.
inline std::string_view lasting(const std::string& name) {
    static std::mutex mutex;
    static std::set<std::string> names;
    const std::scoped_lock lock(mutex);
    return *names.insert(name).first;
}

}  // namespace baker

namespace cereal {

template <class Archive, baker::PlainRecord Record>
void serialize(Archive& archive, Record& record) {
    archive(binary_data(&record, sizeof record));
}

template <baker::PlainElement Record>
void save(BinaryOutputArchive& archive, const std::vector<Record>& records) {
    archive(records.size(), binary_data(records.data(), records.size() * sizeof(Record)));
}

template <baker::PlainElement Record>
void load(BinaryInputArchive& archive, std::vector<Record>& records) {
    std::size_t count = 0;
    archive(count);
    records.resize(count);
    archive(binary_data(records.data(), count * sizeof(Record)));
}

inline void save(BinaryOutputArchive& archive, const baker::Code& code) {
    archive(std::string(code.name), code.severity);
}

inline void load(BinaryInputArchive& archive, baker::Code& code) {
    std::string name;
    archive(name, code.severity);
    code.name = baker::lasting(name);
}

#define LANDBAKE_STORED(Record, ...)                          \
    template <class Archive>                                  \
    void serialize(Archive& archive, baker::Record& record) { \
        auto& [__VA_ARGS__] = record;                         \
        archive(__VA_ARGS__);                                 \
    }

LANDBAKE_STORED(MapAnchor, pointer, type, edge, t, properties, isByPosition, footing, at, forward)
LANDBAKE_STORED(TurretSettings, count, radius, halfAngle)
LANDBAKE_STORED(Vein, material, scale, share)
LANDBAKE_STORED(FormationPlan, kind, at, forward, size, roughness, resolution, pointer)
LANDBAKE_STORED(ScatterRule, pointer, type, materials, density, spacing, clumping, clumpSize, slope, height,
                scale, at, radius)
LANDBAKE_STORED(TerrainPlan, seed, relief, fade, resolution, error, padRadius, rockSlope, snowLine, zones,
                veins, formations, scatter, cellSize, json)
LANDBAKE_STORED(MeshWishes, withLods, chunkSize)
LANDBAKE_STORED(MapIsland, pointer, id, cityId, size, rings, harborEdge, harborWidth, harborIsByPosition,
                anchors, skippedAnchors, profile, patrol, turrets, safeZoneRadius, properties, largestShip,
                mayOverlap, mayBeCutOff, hasProfile, harborIsSound, terrain)
LANDBAKE_STORED(IslandBatch, islands, profiles, hullMaxCorners, cliffSetback, wishes)
LANDBAKE_STORED(IndexedMesh, material, positions, normals, uvs, indices, blends)
LANDBAKE_STORED(CoarseSurface, mesh, error)
LANDBAKE_STORED(BucketIndex, grid, buckets, entries)
LANDBAKE_STORED(GroundIndex, vertices, triangles, index)
LANDBAKE_STORED(BakedFormation, place, levels, collider)
LANDBAKE_STORED(BakedGrid, shape, directory, chunks)
LANDBAKE_STORED(SurfaceChunk, square, levels)
LANDBAKE_STORED(BakedTerrain, error, names, ground, formations, scatter, grid, chunks, coast)
LANDBAKE_STORED(BakedIsland, origin, surface, hulls, anchors, lods, terrain)
LANDBAKE_STORED(Place, pointer, atKey, span, area, line, column, lead, token, tail)
LANDBAKE_STORED(Note, message, place)
LANDBAKE_STORED(Diagnostic, code, place, message, hint, note, island, file)
LANDBAKE_STORED(IslandResult, baked, diagnostics)
LANDBAKE_STORED(Patch, min, max, items)
LANDBAKE_STORED(CellTree, cells, lists)
LANDBAKE_STORED(LandPart, patch, edges, shift)
LANDBAKE_STORED(TiledPart, blocks, tree)
LANDBAKE_STORED(ShorePart, min, max, shores)
LANDBAKE_STORED(WaterMesh, points, corners, tangents, triangles, boxes)
LANDBAKE_STORED(Tangents, runs, tangents)
LANDBAKE_STORED(Fence, outline, feature, side, reach)
LANDBAKE_STORED(GatedWater, mesh, firstGates, gates)

#undef LANDBAKE_STORED

}  // namespace cereal
