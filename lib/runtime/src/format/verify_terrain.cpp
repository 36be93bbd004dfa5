// SPDX-License-Identifier: MIT
#include <landbake/detail/ground.hpp>

#include "format/verify.hpp"

namespace landbake::detail {
namespace {

/// False for NaN too.
template <class Number>
bool isLength(Number value) {
    return std::abs(static_cast<double>(value)) <= toMetres(gridLimit);
}

bool bucketsAreSound(const BucketsRecord& record, const Tables& tables, std::size_t things) {
    const BucketGrid& grid = record.grid;
    if (!within(record.buckets, tables.terrain.buckets) || !within(record.entries, tables.terrain.entries) ||
        std::uint64_t{grid.columns} * grid.rows != record.buckets.count)
        return false;
    const Buckets index = bucketsOf(tables.terrain, record);
    std::uint32_t end = 0;
    return isLength(grid.min.x) && isLength(grid.min.z) && isLength(grid.side) && grid.side >= 0.001 &&
           each(index.buckets, [&](Bucket bucket) { return std::exchange(end, bucket.end) <= bucket.end; }) &&
           end <= index.entries.size() &&
           each(index.entries, [&](std::uint32_t entry) { return entry < things; });
}

/// For a terrain or a part of the seabed.
template <class Record>
bool meshIsSound(const Record& record, const Tables& tables, std::uint32_t materials) {
    if (!within(record.vertices, tables.terrain.vertices) ||
        !within(record.triangles, tables.terrain.triangles) ||
        !bucketsAreSound(record.index, tables, record.triangles.count))
        return false;
    const GroundMesh mesh = meshOf(tables.terrain, record);
    return each(mesh.vertices,
                [](const GroundVertex& v) { return isLength(v[0]) && isLength(v[1]) && isLength(v[2]); }) &&
           each(mesh.triangles, [&](const GroundTriangle& triangle) {
               const auto [a, b, c] = triangle.corners;
               return std::max({a, b, c}) < mesh.vertices.size() && triangle.material < materials;
           });
}

bool gridIsSound(const BuildGridRecord& grid, const Tables& tables) {
    // So that cells can be numbered in 32 bits.
    constexpr std::uint32_t mostChunks = 1U << 20U;
    if (grid.cellSize == 0) return true;
    return grid.cellSize > 0 && grid.cellSize <= 1'000'000 && grid.heightStep > 0 &&
           isWithin(gridLimit, {grid.first.x, grid.first.z}) &&
           within(grid.directory, tables.terrain.directory) && within(grid.chunks, tables.terrain.chunks) &&
           grid.directory.count > 0 && grid.directory.count <= mostChunks &&
           std::uint64_t{grid.columns} * grid.rows == grid.directory.count &&
           each(slice(tables.terrain.directory, grid.directory),
                [&](std::uint32_t chunk) { return chunk == noChunk || chunk < grid.chunks.count; });
}

bool terrainIsSound(const TerrainRecord& terrain, const Tables& tables) {
    return terrain.island < tables.islands.size() && isLength(terrain.error) &&
           isText(terrain.settings, tables) && within(terrain.names, tables.terrain.names) &&
           within(terrain.formations, tables.terrain.formations) &&
           within(terrain.scatter, tables.terrain.scatter) &&
           each(slice(tables.terrain.scatter, terrain.scatter),
                [&](const ScatterRecord& item) {
                    return item.type < terrain.names.count && isLength(item.forwardX) &&
                           isLength(item.forwardZ) && isLength(item.scale);
                }) &&
           meshIsSound(terrain, tables, terrain.names.count) && gridIsSound(terrain.buildGrid, tables);
}

bool formationIsSound(const FormationRecord& formation) {
    const auto [width, height, depth] = formation.size;
    return formation.kind <= FormationKind::Stack && isLength(formation.forward.x) &&
           isLength(formation.forward.z) && isLength(width) && isLength(height) && isLength(depth);
}

bool chunkIsSound(const ChunkRecord& chunk) {
    std::uint8_t all = 0;
    for (const std::uint8_t slope : chunk.slopes) all |= slope;
    return all <= offIsland;
}

bool typeIsSound(const BuildingTypeRecord& type, const Tables& tables) {
    return isText(type.name, tables) && std::min(type.width, type.depth) >= 1 &&
           std::max(type.width, type.depth) <= longestFootprint && type.maxSlope <= 90 && type.within >= 0;
}

bool seabedIsSound(const Tables& tables) {
    const TerrainSections<ConstSpan>& sections = tables.terrain;
    if (sections.seabed.empty()) return sections.seabedParts.empty();
    const auto& [floorDepth, index] = sections.seabed[0];
    return sections.seabed.size() == 1 && sections.seabedParts.size() == tables.islands.size() &&
           areAmounts({floorDepth}) && bucketsAreSound(index, tables, sections.seabedParts.size()) &&
           each(sections.seabedParts,
                [&](const SeabedPartRecord& part) { return meshIsSound(part, tables, UINT32_MAX); });
}

/// As for the other ranges, no two may name the same records.
bool terrainsFitSideBySide(const TerrainSections<ConstSpan>& sections) {
    const auto fit = [&](auto section, auto countOf) {
        return total(sections.terrains, countOf) <= section.size();
    };
    const auto fitWithSeabed = [&](auto section, auto countOf) {
        return total(sections.terrains, countOf) + total(sections.seabedParts, countOf) <= section.size();
    };
    return fitWithSeabed(sections.vertices, [](const auto& mesh) { return mesh.vertices.count; }) &&
           fitWithSeabed(sections.triangles, [](const auto& mesh) { return mesh.triangles.count; }) &&
           fitWithSeabed(sections.buckets, [](const auto& mesh) { return mesh.index.buckets.count; }) &&
           fitWithSeabed(sections.entries, [](const auto& mesh) { return mesh.index.entries.count; }) &&
           fit(sections.scatter, [](const TerrainRecord& t) { return t.scatter.count; }) &&
           fit(sections.formations, [](const TerrainRecord& t) { return t.formations.count; }) &&
           fit(sections.directory, [](const TerrainRecord& t) { return t.buildGrid.directory.count; });
}

}  // namespace

bool terrainsAreSound(const Tables& tables) noexcept {
    const TerrainSections<ConstSpan>& sections = tables.terrain;
    std::int64_t last = -1;
    return terrainsFitSideBySide(sections) && sections.index.size() <= 1 &&
           each(sections.index,
                [&](const BucketsRecord& index) {
                    return bucketsAreSound(index, tables, sections.terrains.size());
                }) &&
           each(sections.names, [&](Text name) { return isText(name, tables); }) &&
           each(sections.terrains,
                [&](const TerrainRecord& terrain) {
                    return std::exchange(last, terrain.island) < terrain.island &&
                           terrainIsSound(terrain, tables);
                }) &&
           each(sections.formations, formationIsSound) && each(sections.chunks, chunkIsSound) &&
           each(sections.buildingTypes,
                [&](const BuildingTypeRecord& type) { return typeIsSound(type, tables); }) &&
           seabedIsSound(tables);
}

}  // namespace landbake::detail
