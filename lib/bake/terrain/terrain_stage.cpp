#include "bake/terrain/terrain_stage.hpp"

#include <fmt/format.h>

#include "bake/terrain/anchor_heights.hpp"
#include "bake/terrain/build_grid.hpp"
#include "bake/terrain/formations.hpp"
#include "bake/terrain/scatter.hpp"
#include "bake/terrain/top_surface.hpp"
#include "base/parallel.hpp"
#include "geometry/buckets.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

void checkPlaceOf(const FormationPlan& rock, const IslandPlan& island, const DrawnGround& ground,
                  const Fixtures& fixtures, Diagnostics& diagnostics) {
    const auto report = [&](const std::string& fault, const char* hint) {
        diagnostics.push_back({code::misplacedFormation,
                               {island.pointer + rock.pointer, toMetres(rock.at)},
                               fmt::format("this {} of {} {}", nameOf(rock.kind), island.id, fault),
                               hint});
    };
    if (const double drop = dropUnder(rock, ground); drop > rock.size.y)
        report(fmt::format("may hang in the air: the ground under it falls {}, and its foot reaches down {}",
                           metres(drop), metres(rock.size.y)),
               "move it to gentler ground, turn it along the slope, or make it higher");
    for (std::size_t i = 0; i < fixtures.anchors.size(); ++i) {
        if (rock.covers(fixtures.anchors[i]))
            return report(fmt::format("stands over a {}", fixtures.anchorTypes[i]), "move one of the two");
    }
}

/// Gives the piece a terrain that has its ground alone.
void shapeGround(const IslandPlan& island, const Fixtures& fixtures, const MeshOptions& options,
                 IslandPiece& piece) {
    const TerrainPlan& plan = *island.terrain;
    // A natural coast has brought its relief.
    if (plan.hasRelief() && !island.coast && !raiseSurface(island, fixtures.anchors, options, piece.meshes))
        return piece.diagnostics.push_back(geometryFailed(island, "no mesh for its relief"));
    piece.terrain = {.ground = indexOfGround(piece.meshes.surface)};
    const std::size_t suffix = piece.meshes.isNatural ? island.coast->materialSuffix.size() : 0;
    for (const IndexedMesh& part : piece.meshes.surface)
        piece.terrain->names.push_back(part.material.substr(0, part.material.size() - suffix));
}

/// Adds the formations, the scatter and the build grid.
void furnish(const IslandPlan& island, const DrawnGround& ground, const Fixtures& fixtures,
             const MeshOptions& options, IslandPiece& piece) {
    const TerrainPlan& plan = *island.terrain;
    piece.meshes.formations = madeForEach(plan.formations.size(), [&](std::size_t i) {
        return meshesOf(plan.formations[i], island, ground, options.withLods);
    });
    for (const FormationPlan& rock : plan.formations) {
        piece.terrain->formations.push_back(recordOf(rock, ground));
        checkPlaceOf(rock, island, ground, fixtures, piece.diagnostics);
    }
    scatterOver(island, ground, fixtures, *piece.terrain, piece.diagnostics);
    if (plan.cellSize > 0) piece.terrain->grid = bakeBuildGrid(island, ground, fixtures);
}

/// For each island, whether its box holds any anchor.
std::vector<bool> underAnchors(std::span<const IslandPiece> pieces, const BoxTree& boxes) {
    std::vector<bool> isUnder(pieces.size());
    for (const IslandPiece& island : pieces) {
        for (const PlacedAnchor& anchor : island.anchors) {
            for (const std::size_t i : boxes.meeting(Box::of(anchor.position, anchor.position)))
                isUnder[i] = true;
        }
    }
    return isUnder;
}

}  // namespace

void addTerrain(std::span<const IslandPlan> islands, const MeshOptions& meshOptions,
                std::span<IslandPiece> pieces) {
    std::vector<Box> boxes;
    for (const IslandPlan& island : islands) boxes.push_back(Box::of(island.outline()));
    const BoxTree tree(boxes);
    const std::vector<Fixtures> fixtures = fixturesOf(islands, pieces);
    const std::vector<bool> isUnderAnchor = underAnchors(pieces, tree);

    // An island with no terrain keeps no index of its ground, and needs one only for anchors.
    std::vector<GroundIndex> plain(islands.size());
    const std::vector<IslandGround> grounds = madeForEach(islands.size(), [&](std::size_t i) {
        if (islands[i].terrain && !pieces[i].meshes.surface.empty())
            shapeGround(islands[i], fixtures[i], meshOptions, pieces[i]);
        if (pieces[i].terrain)
            return IslandGround{&pieces[i].terrain->ground, pieces[i].meshes.origin,
                                islands[i].terrain->cellSize > 0};
        if (isUnderAnchor[i]) plain[i] = indexOfGround(pieces[i].meshes.surface);
        return IslandGround{&plain[i], pieces[i].meshes.origin};
    });
    forEachIndex(islands.size(), [&](std::size_t i) {
        if (pieces[i].meshes.surface.empty()) return;
        const DrawnGround ground(grounds, tree, i, boxes[i]);
        standAnchors(islands[i], ground, pieces[i].anchors, pieces[i].diagnostics);
        if (pieces[i].terrain) furnish(islands[i], ground, fixtures[i], meshOptions, pieces[i]);
    });
}

}  // namespace baker
