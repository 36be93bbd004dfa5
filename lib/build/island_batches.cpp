#include "build/island_batches.hpp"

#include "bake/island/lods.hpp"
#include "bake/natural/natural_stage.hpp"
#include "bake/terrain/terrain_stage.hpp"
#include "base/digest.hpp"
#include "base/parallel.hpp"
#include "source/reader/json/positions.hpp"

namespace baker {
namespace {

/// On average. That many take about 20 ms.
constexpr std::size_t verticesInRun = 1024;

/// One with terrain is work enough for a run of its own.
bool endsRun(const MapIsland& island) {
    if (island.terrain) return true;
    const Digest hash = digestOf(island.id);
    return (std::size_t{hash[0]} << 8U | hash[1]) % verticesInRun < vertexCount(island.rings);
}

}  // namespace

std::vector<IslandRun> runsOf(const std::vector<MapIsland>& islands) {
    std::vector<IslandRun> runs;
    for (std::size_t i = 0; i < islands.size(); ++i) {
        if (i == 0 || endsRun(islands[i - 1]) || islands[i].terrain) runs.push_back({i});
        runs.back().end = i + 1;
        runs.back().vertices += vertexCount(islands[i].rings);
    }
    std::ranges::stable_sort(runs, std::greater{}, &IslandRun::vertices);
    return runs;
}

std::vector<IslandGroup> groupsOf(const std::vector<MapIsland>& islands,
                                  const std::vector<std::vector<std::size_t>>& landmasses) {
    std::vector<IslandGroup> groups;
    std::vector<bool> isTaken(islands.size());
    const auto take = [&](std::size_t i) {
        if (isTaken[i]) return;
        isTaken[i] = true;
        groups.back().islands.push_back(i);
        groups.back().vertices += vertexCount(islands[i].rings);
    };
    const auto isBare = [&](std::size_t i) { return !islands[i].terrain && islands[i].anchors.empty(); };
    for (const std::vector<std::size_t>& landmass : landmasses) {
        if (std::ranges::all_of(landmass, isBare)) continue;
        groups.emplace_back();
        std::ranges::for_each(landmass, take);
    }
    for (const IslandRun run : runsOf(islands)) {
        groups.emplace_back();
        for (std::size_t i = run.first; i < run.end; ++i) take(i);
    }
    std::erase_if(groups, [](const IslandGroup& group) { return group.islands.empty(); });
    return groups;
}

IslandBatch batchOf(const Map& map, const IslandGroup& group, const MeshOptions& meshOptions) {
    const MapSettings& settings = map.settings;
    IslandBatch batch{.settings = {settings.profiles, settings.hullMaxCorners, settings.cliffSetback},
                      .meshOptions = meshOptions};
    batch.islands.reserve(group.islands.size());
    for (const std::size_t i : group.islands) {
        IslandPlan& island = batch.islands.emplace_back(map.islands[i]);
        for (MapAnchor& anchor : island.anchors) {
            anchor.pointer.erase(0, island.pointer.size());
            anchor.properties.clear();
        }
        island.pointer.clear();
    }
    return batch;
}

std::vector<IslandPiece> bakeBatch(const IslandBatch& batch) {
    const std::vector<IslandPlan>& islands = batch.islands;
    std::vector<IslandPiece> pieces =
        madeForEach(islands.size(), [&](std::size_t i) { return bakeIsland(islands[i], batch.settings); });
    makeCoastsNatural(islands, batch.meshOptions, pieces);
    addTerrain(islands, batch.meshOptions, pieces);
    forEachIndex(islands.size(), [&](std::size_t i) {
        IslandMeshes& meshes = pieces[i].meshes;
        if (meshes.isNatural) dressFormations(islands[i], pieces[i]);
        if (batch.meshOptions.withLods && !meshes.surface.empty() && meshes.isPlain())
            meshes.lods = buildLods(islands[i], meshes);
    });
    return pieces;
}

void rootPointers(const MapIsland& island, IslandPiece& piece) {
    for (Place* place : placesOf(piece.diagnostics)) place->pointer.insert(0, island.pointer);
}

}  // namespace baker
