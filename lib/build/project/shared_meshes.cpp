#include "build/project/shared_meshes.hpp"

#include <map>

#include "base/parallel.hpp"
#include "build/cache/cached.hpp"
#include "build/island_batches.hpp"
#include "source/map/contacts.hpp"

namespace baker {
namespace {

/// Whether it wants more of a top than its whole, finest surface, which every build has.
bool dividesTops(const MeshOptions& options) { return options.withLods || options.chunkSize > 0; }

/// The meshes of the islands that are not plain, baked with other options. The others' are left empty.
std::vector<IslandMeshes> topsOf(const Build& build, const MeshOptions& options, Cache* cache) {
    const std::vector<MapIsland>& islands = build.map.islands;
    const std::vector<IslandGroup> groups =
        groupsOf(islands, findContacts(islands, edgeRecordsOf(shapesOf(islands))).landmasses);
    std::vector<IslandMeshes> tops(islands.size());
    forEachIndex(groups.size(), [&](std::size_t g) {
        const std::vector<std::size_t>& members = groups[g].islands;
        if (std::ranges::all_of(members, [&](std::size_t i) { return build.meshes.islands[i].isPlain(); }))
            return;
        std::vector<IslandPiece> baked =
            cached(cache, "islands", bakeBatch, batchOf(build.map, groups[g], options));
        for (std::size_t k = 0; k < baked.size(); ++k) tops[members[k]] = std::move(baked[k].meshes);
    });
    return tops;
}

void takeTops(std::vector<IslandMeshes>& islands, const std::vector<IslandMeshes>& tops) {
    for (std::size_t i = 0; i < islands.size(); ++i) {
        if (islands[i].isPlain()) continue;
        islands[i].lods = tops[i].lods;
        islands[i].chunks = tops[i].chunks;
        islands[i].coast = tops[i].coast;
    }
}

void dropUnwanted(IslandMeshes& island, const MeshOptions& wanted) {
    if (wanted.chunkSize == 0) {
        island.chunks.clear();
        island.coast.clear();
    }
    if (wanted.withLods) return;
    const auto keepFinest = [](std::vector<CoarseSurface>& levels) {
        if (!levels.empty()) levels.resize(1);
    };
    island.lods.clear();
    keepFinest(island.seabed);
    for (FormationMeshes& formation : island.formations) keepFinest(formation.levels);
    for (SurfaceChunk& chunk : island.chunks) keepFinest(chunk.levels);
}

}  // namespace

MeshOptions meshOptionsForAll(std::span<const MeshOptions> wanted) {
    return *std::ranges::max_element(wanted, {}, [](const MeshOptions& options) {
        return std::pair(options.withLods, options.chunkSize);
    });
}

void withMeshesForEach(Build& build, std::span<const MeshOptions> wanted, Cache* cache,
                       const std::function<void(std::size_t)>& use) {
    const MeshOptions built = meshOptionsForAll(wanted);
    std::map<double, std::vector<IslandMeshes>> topsBySize;
    const auto topsFor = [&](double chunkSize) -> const std::vector<IslandMeshes>& {
        const bool withLods = std::ranges::any_of(
            wanted, [&](const MeshOptions& other) { return other.withLods && other.chunkSize == chunkSize; });
        const auto [tops, isNew] = topsBySize.try_emplace(chunkSize);
        if (isNew) tops->second = topsOf(build, {withLods, chunkSize}, cache);
        return tops->second;
    };
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i].withLods == built.withLods && wanted[i].chunkSize == built.chunkSize) {
            use(i);
            continue;
        }
        std::vector<IslandMeshes> own = build.meshes.islands;
        if (dividesTops(wanted[i]) && wanted[i].chunkSize != built.chunkSize)
            takeTops(own, topsFor(wanted[i].chunkSize));
        for (IslandMeshes& island : own) dropUnwanted(island, wanted[i]);
        std::swap(own, build.meshes.islands);
        use(i);
        std::swap(own, build.meshes.islands);
    }
}

}  // namespace baker
