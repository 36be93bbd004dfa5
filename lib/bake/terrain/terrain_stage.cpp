#include "bake/terrain/terrain_stage.hpp"

#include <fmt/format.h>

#include "bake/terrain/anchor_heights.hpp"
#include "bake/terrain/build_grid.hpp"
#include "bake/terrain/formations.hpp"
#include "bake/terrain/noise.hpp"
#include "bake/terrain/scatter.hpp"
#include "bake/terrain/top_surface.hpp"
#include "base/parallel.hpp"
#include "geometry/buckets.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

void checkPlaceOf(const FormationPlan& rock, const MapIsland& island, const DrawnGround& ground,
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

/// Sets `baked.terrain`, with its ground alone.
void shapeGround(const MapIsland& island, const Fixtures& fixtures, const MeshWishes& wishes,
                 BakedIsland& baked, Diagnostics& diagnostics) {
    const TerrainPlan& plan = *island.terrain;
    BakedTerrain terrain;
    if (plan.hasRelief() &&
        !raiseSurface(plan, seedFor(plan.seed, island.id), fixtures.anchors, wishes, baked, terrain))
        return diagnostics.push_back(geometryFailed(island, "no mesh for its relief"));
    for (const IndexedMesh& part : baked.surface) terrain.names.push_back(part.material);
    terrain.ground = indexOfGround(baked.surface);
    baked.terrain = std::move(terrain);
}

/// Adds the formations, the scatter and the build grid.
void furnish(const MapIsland& island, const DrawnGround& ground, const Fixtures& fixtures,
             const MeshWishes& wishes, BakedTerrain& terrain, Diagnostics& diagnostics) {
    const TerrainPlan& plan = *island.terrain;
    const std::uint64_t seed = seedFor(plan.seed, island.id);
    terrain.formations = madeForEach(plan.formations.size(), [&](std::size_t i) {
        return bakeFormation(plan.formations[i], seed, ground, wishes.withLods);
    });
    for (const FormationPlan& rock : plan.formations)
        checkPlaceOf(rock, island, ground, fixtures, diagnostics);
    scatterOver(island, seed, ground, fixtures, terrain, diagnostics);
    if (plan.cellSize > 0) terrain.grid = bakeBuildGrid(island, ground, fixtures);
}

/// For each island, whether its box holds any anchor.
std::vector<bool> underAnchors(std::span<const BakedIsland> baked, const BoxTree& boxes) {
    std::vector<bool> isUnder(baked.size());
    for (const BakedIsland& island : baked) {
        for (const PlacedAnchor& anchor : island.anchors) {
            for (const std::size_t i : boxes.meeting(Box::of(anchor.position, anchor.position)))
                isUnder[i] = true;
        }
    }
    return isUnder;
}

}  // namespace

void addTerrain(std::span<const MapIsland> islands, const MeshWishes& wishes, std::span<BakedIsland> baked,
                std::span<Diagnostics> diagnostics) {
    std::vector<Box> boxes;
    for (const MapIsland& island : islands) boxes.push_back(Box::of(island.outline()));
    const BoxTree tree(boxes);
    const std::vector<Fixtures> fixtures = fixturesOf(islands, baked);
    const std::vector<bool> isUnderAnchor = underAnchors(baked, tree);

    // An island with no terrain keeps no index of its ground, and needs one only for anchors.
    std::vector<GroundIndex> plain(islands.size());
    const std::vector<IslandGround> grounds = madeForEach(islands.size(), [&](std::size_t i) {
        if (islands[i].terrain && !baked[i].surface.empty())
            shapeGround(islands[i], fixtures[i], wishes, baked[i], diagnostics[i]);
        if (baked[i].terrain)
            return IslandGround{&baked[i].terrain->ground, baked[i].origin, islands[i].terrain->cellSize > 0};
        if (isUnderAnchor[i]) plain[i] = indexOfGround(baked[i].surface);
        return IslandGround{&plain[i], baked[i].origin};
    });
    forEachIndex(islands.size(), [&](std::size_t i) {
        if (baked[i].surface.empty()) return;
        const DrawnGround ground(grounds, tree, i, boxes[i]);
        standAnchors(islands[i], ground, baked[i].anchors, diagnostics[i]);
        if (baked[i].terrain)
            furnish(islands[i], ground, fixtures[i], wishes, *baked[i].terrain, diagnostics[i]);
    });
}

}  // namespace baker
