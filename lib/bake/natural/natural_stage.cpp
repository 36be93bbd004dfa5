#include "bake/natural/natural_stage.hpp"

#include <map>

#include "bake/natural/dressing.hpp"
#include "bake/natural/land_sheet.hpp"
#include "bake/terrain/fixtures.hpp"
#include "bake/terrain/terrain_stage.hpp"
#include "base/parallel.hpp"
#include "geometry/indexed_mesh.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

/// By their places.
using KeptHeights = std::map<Point, double>;

/// A Dock keeps the height that it has on a plain coast, and so does all that stands at the back of a beach.
bool keepsHeight(const IslandPlan& island, const MapAnchor& anchor) {
    return anchor.type == dockType || (!anchor.isFree() && island.isBeachEdge(0, anchor.edge));
}

/// The anchors as a plain bake leaves them, once relief and other islands have lifted them.
std::vector<IslandPiece> bakedPlain(std::span<const IslandPlan> islands,
                                    std::span<const IslandPiece> pieces) {
    std::vector<IslandPiece> plain(pieces.begin(), pieces.end());
    const auto isInland = [&](const MapAnchor& anchor) {
        return anchor.type == dockType && (anchor.isFree() || !islands[0].isBeachEdge(0, anchor.edge));
    };
    if (islands.size() == 1 && std::ranges::none_of(islands[0].anchors, isInland)) return plain;
    std::vector<IslandPlan> plans(islands.begin(), islands.end());
    for (IslandPlan& plan : plans) {
        plan.coast.reset();
        if (!plan.terrain) continue;
        plan.terrain->scatter.clear();
        plan.terrain->formations.clear();
        plan.terrain->cellSize = 0;
    }
    addTerrain(plans, {}, plain);
    return plain;
}

/// Also readies the anchors of natural islands for `standAnchors`, which only lifts them.
KeptHeights keepHeights(std::span<const IslandPlan> islands, std::span<IslandPiece> pieces) {
    const std::vector<IslandPiece> plain = bakedPlain(islands, pieces);
    KeptHeights kept;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        for (std::size_t k = 0; k < pieces[i].anchors.size(); ++k) {
            const PlacedAnchor& placed = plain[i].anchors[k];
            const bool isKept = keepsHeight(islands[i], islands[i].anchors[k]);
            if (isKept) kept.emplace(placed.position, placed.height);
            if (islands[i].coast) pieces[i].anchors[k].height = isKept ? placed.height : 0;
        }
    }
    return kept;
}

std::vector<PadRequest> padsFor(const Fixtures& fixtures, const KeptHeights& kept) {
    std::vector<PadRequest> pads;
    for (const Point anchor : fixtures.anchors) {
        const auto found = kept.find(anchor);
        pads.push_back({toMetres(anchor), found == kept.end() ? std::nullopt : std::optional(found->second)});
    }
    return pads;
}

/// The triangles along the waterline stay in the island's own node, for its hulls to be named after.
void cutIntoChunks(const Dresser& dresser, double lodError, const MeshOptions& options,
                   IslandMeshes& meshes) {
    const Sheet& sheet = dresser.sheet;
    const auto squareOf = [&](std::uint32_t point) {
        return std::pair(static_cast<std::int32_t>(std::floor(sheet.points[point].x / options.chunkSize)),
                         static_cast<std::int32_t>(std::floor(sheet.points[point].z / options.chunkSize)));
    };
    struct Square {
        std::vector<Corners> ground, boulders;
    };
    std::map<std::pair<std::int32_t, std::int32_t>, Square> squares;
    std::vector<Corners> shore;
    for (const Corners& corners : sheet.triangles)
        (sheet.touchesWaterline(corners) ? shore : squares[squareOf(corners[0])].ground).push_back(corners);
    for (std::size_t i = 0; i < sheet.boulders.size(); ++i)
        squares[squareOf(sheet.boulders[i - i % boulderTriangles][0])].boulders.push_back(sheet.boulders[i]);
    meshes.coast = dresser.meshOf(shore, {});
    for (const auto& [at, square] : squares) {
        SurfaceChunk& chunk = meshes.chunks.emplace_back(
            SurfaceChunk{{at.first, at.second}, {{dresser.meshOf(square.ground, square.boulders)}}});
        if (options.withLods)
            std::ranges::move(dresser.coarserLevels(square.ground, square.boulders, lodError),
                              std::back_inserter(chunk.levels));
    }
}

void makeNatural(const IslandPlan& island, std::span<const PadRequest> pads, const MeshOptions& options,
                 IslandPiece& piece) {
    IslandMeshes& meshes = piece.meshes;
    const std::vector<Station> stations = stationsOf(island, *island.coast);
    const ShoreField field(sidesOf(stations));
    const std::optional<Sheet> sheet = landSheetOf(island, meshes.origin, stations, field, pads);
    if (!sheet) return piece.diagnostics.push_back(geometryFailed(island, "no mesh for its natural coast"));

    const std::vector<Look> looks =
        looksOf(*sheet, [&](std::uint32_t) -> const IslandPlan& { return island; });
    const Dresser dresser{*sheet, looks, *island.coast, meshes.origin};
    meshes.isNatural = true;
    meshes.heightError = island.terrain->hasRelief() ? island.terrain->error : 0;
    meshes.surface = dresser.meshOf(sheet->triangles, sheet->boulders);

    const double lodError = std::max(4 * meshes.heightError, island.coast->detail / 4);
    if (options.chunkSize > 0) {
        cutIntoChunks(dresser, lodError, options, meshes);
    } else if (options.withLods) {
        meshes.lods = dresser.coarserLevels(sheet->triangles, sheet->boulders, lodError);
    }
}

}  // namespace

void makeCoastsNatural(std::span<const IslandPlan> islands, const MeshOptions& meshOptions,
                       std::span<IslandPiece> pieces) {
    if (std::ranges::none_of(islands, [](const IslandPlan& island) { return island.coast.has_value(); }))
        return;
    const std::vector<Fixtures> fixtures = fixturesOf(islands, pieces);
    const KeptHeights kept = keepHeights(islands, pieces);
    forEachIndex(islands.size(), [&](std::size_t i) {
        if (islands[i].coast && !pieces[i].meshes.surface.empty())
            makeNatural(islands[i], padsFor(fixtures[i], kept), meshOptions, pieces[i]);
    });
}

void dressFormations(const IslandPlan& island, IslandPiece& piece) {
    for (std::size_t i = 0; i < piece.meshes.formations.size(); ++i) {
        const FormationRecord& record = piece.terrain->formations[i];
        const Vec3 position{toMetres(record.position).x, toMetres(record.y), toMetres(record.position).z};
        FormationMeshes& meshes = piece.meshes.formations[i];
        // Marching cubes leave rows of squares, where the cliffs have facets of any shape.
        const double error = 0.3 * island.terrain->formations[i].resolution;
        for (CoarseSurface& level : meshes.levels)
            level.mesh = dressedAsRock(positionsOf(level.mesh), error + level.error / 4, position, island);
        if (!meshes.levels.empty()) meshes.collider = positionsOf(meshes.levels[0].mesh);
    }
}

}  // namespace baker
