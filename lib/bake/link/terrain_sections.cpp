#include "bake/link/terrain_sections.hpp"

#include "base/ranges.hpp"
#include "geometry/buckets.hpp"

namespace baker {
namespace {

using TerrainVectors = landbake::detail::TerrainSections<Vector>;
using TextAdder = std::function<landbake::detail::Text(const std::string&)>;

landbake::detail::BucketsRecord addBuckets(const BucketIndex& index, TerrainVectors& sections) {
    return {index.grid, addAll(index.buckets, sections.buckets), addAll(index.entries, sections.entries)};
}

landbake::detail::TerrainRecord addInterior(const TerrainPiece& terrain, const TextAdder& addText,
                                            TerrainVectors& sections) {
    landbake::detail::TerrainRecord record{.vertices = addAll(terrain.ground.vertices, sections.vertices),
                                           .triangles = addAll(terrain.ground.triangles, sections.triangles),
                                           .scatter = addAll(terrain.scatter, sections.scatter),
                                           .index = addBuckets(terrain.ground.index, sections),
                                           .buildGrid = terrain.grid.record};
    record.names = {narrow(sections.names.size()), narrow(terrain.names.size())};
    for (const std::string& name : terrain.names) sections.names.push_back(addText(name));
    record.formations = addAll(terrain.formations, sections.formations);
    record.buildGrid.directory = addAll(terrain.grid.directory, sections.directory);
    record.buildGrid.chunks = addAll(terrain.grid.chunks, sections.chunks);
    return record;
}

/// Two corners of the box round a mesh, in the world, and one of them again.
using MeshExtent = std::array<Vec3, 3>;

MeshExtent extentOf(const GroundIndex& mesh, Point meshOrigin) {
    const Vec2 origin = toMetres(meshOrigin);
    Box box{origin, origin};
    double top = 0;
    for (const Float3& vertex : mesh.vertices) {
        box = box.with(origin + planOf(vertex));
        top = std::max(top, double{vertex[1]});
    }
    return {Vec3{box.min.x, top, box.min.z}, {box.max.x, top, box.max.z}, {box.max.x, top, box.max.z}};
}

landbake::detail::BucketsRecord addIndexOf(const std::vector<MeshExtent>& extents, TerrainVectors& sections) {
    const auto extentAt = [&](std::size_t i) { return extents[i]; };
    return addBuckets(bucketsFor(extents.size(), extentAt, true), sections);
}

void addSeabedRecords(const Map& map, std::span<const IslandPiece> islands, TerrainVectors& sections) {
    double floorDepth = 0;
    std::vector<MeshExtent> extents;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const std::optional<CoastPlan>& coast = map.islands[i].coast;
        if (coast) floorDepth = std::max(floorDepth, coast->seabed.depth);
        const GroundIndex& part = islands[i].seabed;
        sections.seabedParts.push_back({.origin = islands[i].meshes.origin,
                                        .vertices = addAll(part.vertices, sections.vertices),
                                        .triangles = addAll(part.triangles, sections.triangles),
                                        .index = addBuckets(part.index, sections),
                                        .isNatural = coast.has_value()});
        extents.push_back(extentOf(part, islands[i].meshes.origin));
    }
    sections.seabed.push_back({floorDepth, addIndexOf(extents, sections)});
}

}  // namespace

TerrainVectors terrainSectionsOf(const Map& map, std::span<const IslandPiece> islands,
                                 const TextAdder& addText) {
    TerrainVectors sections;
    std::vector<MeshExtent> extents;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        const IslandPiece& piece = islands[i];
        if (!piece.terrain) continue;
        landbake::detail::TerrainRecord record = addInterior(*piece.terrain, addText, sections);
        record.island = narrow(i);
        record.error = static_cast<float>(piece.meshes.heightError);
        record.origin = piece.meshes.origin;
        record.settings = addText(map.islands[i].terrain->json);
        sections.terrains.push_back(record);
        extents.push_back(extentOf(piece.terrain->ground, piece.meshes.origin));
    }
    if (!extents.empty()) sections.index.push_back(addIndexOf(extents, sections));
    if (std::ranges::any_of(map.islands, [](const MapIsland& island) { return island.coast.has_value(); }))
        addSeabedRecords(map, islands, sections);
    for (const MapBuildingType& kind : map.settings.buildingTypes)
        sections.buildingTypes.push_back({addText(kind.name), kind.id, kind.width, kind.depth, kind.maxSlope,
                                          kind.needs, toMillimetres(kind.within)});
    return sections;
}

}  // namespace baker
