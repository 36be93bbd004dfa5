#include "bake/terrain/top_surface.hpp"

#include <map>

#include "bake/terrain/fitting.hpp"
#include "bake/terrain/painting.hpp"
#include "bake/terrain/relief.hpp"
#include "base/parallel.hpp"
#include "geometry/indexed_mesh.hpp"

namespace baker {
namespace {

/// How many times the plan's error each coarser level may have.
constexpr std::array lodErrorFactors = {4.0, 16.0};

Mesh coastOf(const std::vector<IndexedMesh>& surface) {
    Mesh coast;
    for (const IndexedMesh& part : surface) {
        if (part.material == landMaterial::grass) continue;
        coast.push_back(cornersOf(part));
        const bool isRock = part.material == landMaterial::rock;
        for (MeshVertex& corner : coast.back().corners)
            corner.blend = isRock ? Blend{0, 255, 0, 0, 0} : Blend{0, 0, 0, 0, 255};
    }
    return coast;
}

/// With one part for each material.
Mesh joinedParts(Mesh coast, Mesh top) {
    for (MeshPart& part : top) {
        auto same = std::ranges::find(coast, part.material, &MeshPart::material);
        if (same == coast.end())
            coast.push_back(std::move(part));
        else
            same->corners.insert(same->corners.end(), part.corners.begin(), part.corners.end());
    }
    return coast;
}

/// Each is fitted afresh within the border of `patch`, so any level meets any level of its neighbours.
std::vector<CoarseSurface> coarserLevels(const IndexedMesh& patch, const Mesh& coast,
                                         const Palette& palette) {
    return madeForEach(lodErrorFactors.size(), [&](std::size_t level) {
        const double error = lodErrorFactors[level] * palette.island.terrain->error;
        return CoarseSurface{
            indexForRendering(
                joinedParts(coast, paint(fitToField(patch, palette.field, error).value_or(patch), palette))),
            error};
    });
}

std::vector<SurfaceChunk> chunksOf(const Mesh& top, const Palette& palette, const MeshOptions& meshOptions) {
    std::map<std::pair<std::int32_t, std::int32_t>, Mesh> squares;
    for (const MeshPart& part : top) {
        for (auto corner = part.corners.begin(); corner != part.corners.end(); corner += 3) {
            const Vec2 middle = palette.origin + (planOf(corner[0].position) + planOf(corner[1].position) +
                                                  planOf(corner[2].position)) *
                                                     (1.0 / 3);
            Mesh& mesh = squares[{static_cast<std::int32_t>(std::floor(middle.x / meshOptions.chunkSize)),
                                  static_cast<std::int32_t>(std::floor(middle.z / meshOptions.chunkSize))}];
            if (mesh.empty() || mesh.back().material != part.material) mesh.push_back({part.material});
            mesh.back().corners.insert(mesh.back().corners.end(), corner, corner + 3);
        }
    }
    std::vector<SurfaceChunk> chunks;
    chunks.reserve(squares.size());
    for (const auto& [square, mesh] : squares)
        chunks.push_back({{square.first, square.second}, {{indexForRendering(mesh)}}});
    forEachIndex(meshOptions.withLods ? chunks.size() : 0, [&](std::size_t i) {
        std::vector<CoarseSurface>& levels = chunks[i].levels;
        std::ranges::move(coarserLevels(positionsOf(levels[0].mesh), {}, palette),
                          std::back_inserter(levels));
    });
    return chunks;
}

}  // namespace

bool raiseSurface(const IslandPlan& island, std::span<const Point> anchors, const MeshOptions& meshOptions,
                  IslandMeshes& meshes) {
    const TerrainPlan& plan = *island.terrain;
    const auto grass = std::ranges::find(meshes.surface, landMaterial::grass, &IndexedMesh::material);
    if (grass == meshes.surface.end()) return true;
    const IndexedMesh flat = positionsOf(std::span(&*grass, 1));
    const RaisedTop raised = raiseTop(island, flat, meshes, anchors);
    std::optional<IndexedMesh> fitted = fitToField(flat, raised.field, plan.error, raised.fixedPoints);
    if (!fitted) return false;

    const Palette palette{island, toMetres(meshes.origin), raised.field};
    Mesh top = paint(std::move(*fitted), palette);
    const Mesh coast = coastOf(meshes.surface);
    if (meshOptions.chunkSize > 0) {
        meshes.chunks = chunksOf(top, palette, meshOptions);
        meshes.coast = indexForRendering(coast);
    } else if (meshOptions.withLods) {
        meshes.lods = coarserLevels(flat, coast, palette);
    }
    meshes.surface = indexForRendering(joinedParts(coast, std::move(top)));
    meshes.heightError = plan.error;
    return true;
}

}  // namespace baker
