// SPDX-License-Identifier: MIT
// The records of a .land file, as docs/land-format.md describes them.
//
// A file is read in place, so records are little-endian, have no hidden padding, and refer to each other
// by index. A released record never changes: a new feature adds a section, which older readers skip.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include <landbake/detail/atlas_format.hpp>
#include <landbake/detail/grid.hpp>
#include <landbake/detail/land_format.hpp>
#include <landbake/detail/range.hpp>
#include <landbake/detail/terrain_format.hpp>
#include <landbake/detail/value_format.hpp>
#include <landbake/detail/water_format.hpp>

namespace landbake::detail {

static_assert(std::endian::native == std::endian::little);

inline constexpr std::uint32_t formatVersion = 2;
/// The high bit and the line ending show a transfer that treated the file as text.
inline constexpr std::array<char, 8> magic = {'\x89', 'L', 'A', 'N', 'D', '\r', '\n', '\x1a'};
/// How a file starts that Git LFS has not fetched.
inline constexpr std::string_view lfsPointerStart = "version https://git-lfs";
inline constexpr std::size_t sectionAlignment = 8;

struct Header {
    std::array<char, 8> magic;
    std::uint64_t checksum;  ///< Covers every byte after this field.
    std::uint32_t formatVersion;
    std::uint32_t sectionCount;
    std::uint64_t fileSize;
    std::array<std::uint8_t, 16> bakeId;
};

struct SectionEntry {
    std::array<char, 4> tag;
    std::uint32_t recordSize;
    std::uint64_t offset;  ///< Bytes from the start of the file.
    std::uint64_t count;
};

struct SettingsRecord {
    ImpactRecord impact;
    SteeringRecord steering;
    WanderRecord wander;
    Text faction;
    Handedness handedness;
    std::uint32_t reserved;
};

/// `settings.player`.
struct PlayerRecord {
    double radius, speed;
    std::uint32_t hasRadius;  ///< 0 where the map gives none.
    std::uint32_t reserved;
};

/// One of `settings.fleet.ships`.
struct ShipRecord {
    double radius, length, beam;  ///< Either the first is 0, or the others are.
    double speed, acceleration, braking, turnRadius;
    std::uint32_t canGoAstern;
    std::uint32_t reserved;
};

struct IslandRecord {
    Text id, cityId, properties;
    Range rings;  ///< The outline, then the lagoons.
    Range hulls, anchors;
    ProfileRecord profile;
    IslandSize size;
    std::uint32_t harborEdge, harborWidth;
    std::uint32_t reserved;
};

struct HullRecord {
    Range corners;
    std::int32_t minY, maxY;
};

struct AnchorRecord {
    Text type, properties;
    Point position;
    std::int32_t y;
    std::uint32_t edge;
    Vec2 forward;
};

struct PatrolRecord {
    Point origin;  ///< The centre of cell (0, 0).
    std::int32_t cellSize;
    std::uint32_t columns, rows;  ///< Both 0 when the harbour has no water, and so no spawn point.
    std::uint32_t firstWord;      ///< Cell (i, j) is bit `j * columns + i` from this word on.
};

struct HarborRecord {
    std::uint32_t island;
    std::uint32_t dock;  ///< An index into the whole anchor section.
    Point spawn;
    Range turrets;
    PatrolRecord patrol;
    std::int32_t safeZoneRadius;
    std::uint32_t reserved;
};

static_assert(formatVersion == 2 && sizeof(Header) == 48 && sizeof(SectionEntry) == 24 &&
              sizeof(SettingsRecord) == 80 && sizeof(IslandRecord) == 96 && sizeof(HullRecord) == 16 &&
              sizeof(AnchorRecord) == 48 && sizeof(HarborRecord) == 56 && sizeof(PlayerRecord) == 24 &&
              sizeof(ShipRecord) == 64);

/// Every section, as spans for a reader or as vectors for the writer.
template <template <class> class Array>
struct Sections {
    Array<SettingsRecord> settings;  ///< Exactly one.
    Array<double> clearances;
    Array<char> text;
    Array<Point> points;
    Array<Range> rings;
    Array<IslandRecord> islands;
    Array<HullRecord> hulls;
    Array<AnchorRecord> anchors;
    Array<HarborRecord> harbors;
    Array<std::uint64_t> patrolCells;
    LandSections<Array> land;
    WaterSections<Array> water;
    TerrainSections<Array> terrain;
    AtlasSections<Array> atlas;
    Array<PlayerRecord> player;  ///< One, or none in a file of an early release.
    Array<ShipRecord> ships;
};

/// Calls `visit(tag, section)` for each section, in the order of the file.
template <class AnySections, class Visitor>
void forEachSection(AnySections& sections, Visitor visit) {
    visit("SETT", sections.settings);
    visit("CLRS", sections.clearances);
    visit("TEXT", sections.text);
    visit("PNTS", sections.points);
    visit("RING", sections.rings);
    visit("ISLE", sections.islands);
    visit("HULL", sections.hulls);
    visit("ANCH", sections.anchors);
    visit("HARB", sections.harbors);
    visit("PTRL", sections.patrolCells);
    visit("GRID", sections.land.grid);
    visit("SQRS", sections.land.squares);
    visit("TILE", sections.land.tiles);
    visit("EDGE", sections.land.edges);
    visit("LCEL", sections.land.cells);
    visit("LLST", sections.land.lists);
    visit("STRE", sections.land.stretches);
    visit("SCEL", sections.land.shoreCells);
    visit("SLST", sections.land.shoreLists);
    visit("SGRD", sections.land.shoreGrid);
    visit("SSQR", sections.land.shoreSquares);
    visit("WPNT", sections.water.points);
    visit("CAPE", sections.water.capes);
    visit("WTAN", sections.water.tangents);
    visit("WTRI", sections.water.triangles);
    visit("WBOX", sections.water.boxes);
    visit("WSRV", sections.water.survey);
    visit("WDST", sections.water.distances);
    visit("TERR", sections.terrain.terrains);
    visit("TIDX", sections.terrain.index);
    visit("TNAM", sections.terrain.names);
    visit("TVTX", sections.terrain.vertices);
    visit("TTRI", sections.terrain.triangles);
    visit("TBKT", sections.terrain.buckets);
    visit("TENT", sections.terrain.entries);
    visit("SCAT", sections.terrain.scatter);
    visit("FORM", sections.terrain.formations);
    visit("BDIR", sections.terrain.directory);
    visit("BCHK", sections.terrain.chunks);
    visit("BTYP", sections.terrain.buildingTypes);
    visit("STRM", sections.atlas.streaming);
    visit("ATXT", sections.atlas.text);
    visit("APNT", sections.atlas.points);
    visit("ANAM", sections.atlas.names);
    visit("FEAT", sections.atlas.features);
    visit("FCST", sections.atlas.costs);
    visit("FKEY", sections.atlas.keys);
    visit("FITM", sections.atlas.items);
    visit("FIDS", sections.atlas.featuresById);
    visit("FBOX", sections.atlas.featureBoxes);
    visit("FORD", sections.atlas.featureOrder);
    visit("REGN", sections.atlas.regions);
    visit("RLNK", sections.atlas.links);
    visit("RISL", sections.atlas.islandRegions);
    visit("RBOX", sections.atlas.regionBoxes);
    visit("RORD", sections.atlas.regionOrder);
    visit("PLYR", sections.player);
    visit("SHIP", sections.ships);
    visit("SBED", sections.terrain.seabed);
    visit("SPRT", sections.terrain.seabedParts);
}

using Tables = Sections<ConstSpan>;

inline std::string_view textOf(const Tables& tables, Text text) {
    return {tables.text.data() + text.first, text.count};
}

/// False for a cell that is closed or off the grid.
inline bool isOpenCell(const Tables& tables, const PatrolRecord& grid, std::size_t i, std::size_t j) {
    if (i >= grid.columns || j >= grid.rows) return false;
    const std::size_t bit = j * grid.columns + i;
    return ((tables.patrolCells[grid.firstWord + bit / 64] >> (bit % 64)) & 1U) != 0;
}

/// What `Header::checksum` must be for a whole file, whose size is a multiple of 8.
std::uint64_t checksumOf(std::span<const std::byte> file) noexcept;

}  // namespace landbake::detail
