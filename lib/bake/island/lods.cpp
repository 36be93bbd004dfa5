#include "bake/island/lods.hpp"

#include "bake/island/surface.hpp"
#include "geometry/indexed_mesh.hpp"
#include "geometry/rings.hpp"
#include "geometry/simplify.hpp"

namespace baker {
namespace {

/// A level stops dropping vertices at whichever of these it meets first.
struct Level {
    double shareOfVertices;
    double shareOfSpan;  ///< How far the shore may move, as a share of the island's width or depth.
};
constexpr std::array<Level, 2> levels = {{{0.4, 0.03}, {0.15, 0.08}}};

Polygon withoutRepeats(const Polygon& rings) {
    Polygon plain(rings.size());
    for (const RingEdge& edge : edgesOf(rings)) plain[edge.ring].push_back(edge.from);
    return plain;
}

std::array<Point, 2> endsOfRun(const Polygon& rings, const EdgeRun& run) {
    const Ring& ring = rings[run.ring];
    return {ring[run.first], ring[(run.first + run.count) % ring.size()]};
}

/// The same stretch of shore on coarser rings, which have kept its ends.
EdgeRun coarseRun(const Polygon& fine, const EdgeRun& run, const Polygon& coarse) {
    const Ring& kept = coarse[run.ring];
    const auto numberOf = [&](Point vertex) {
        return static_cast<std::size_t>(std::ranges::find(kept, vertex) - kept.begin());
    };
    const auto [from, to] = endsOfRun(fine, run);
    const bool isAllRound = from == to && 2 * run.count > fine[run.ring].size();
    return {run.ring, numberOf(from),
            isAllRound ? kept.size() : (numberOf(to) + kept.size() - numberOf(from)) % kept.size()};
}

IslandPlan coarseIsland(const IslandPlan& island, const Level& level) {
    std::vector<EdgeRun> beaches = island.beaches;
    beaches.push_back({0, island.harborEdge, island.harborWidth});
    std::vector<Point> ends;
    for (const EdgeRun& run : beaches)
        std::ranges::copy(endsOfRun(island.rings, run), std::back_inserter(ends));
    const Vec2 size = Box::of(island.outline()).size();
    const auto fewest =
        static_cast<std::size_t>(level.shareOfVertices * static_cast<double>(vertexCount(island.rings)));
    IslandPlan coarse{.rings = coarsened(withoutRepeats(island.rings), ends, fewest,
                                         level.shareOfSpan * std::max(size.x, size.z)),
                      .profile = island.profile};
    for (const EdgeRun& run : beaches) coarse.beaches.push_back(coarseRun(island.rings, run, coarse.rings));
    return coarse;
}

/// Rounded up to the millimetre.
double shoreError(const Polygon& fine, const Polygon& coarse) {
    double error = 0;
    for (std::size_t ring = 0; ring < fine.size(); ++ring) {
        for (const Point vertex : fine[ring]) error = std::max(error, distanceTo(coarse[ring], vertex));
    }
    return std::ceil(error * 1000 - 1e-3) / 1000 + 0.0;
}

}  // namespace

std::vector<CoarseSurface> buildLods(const IslandPlan& island, const IslandMeshes& meshes) {
    std::vector<CoarseSurface> lods;
    for (const Level& level : levels) {
        const IslandPlan coarse = coarseIsland(island, level);
        std::optional<Surface> surface = buildSurface(coarse, meshes.origin);
        CoarseSurface finer = lods.empty() ? CoarseSurface{meshes.surface} : lods.back();
        const bool gains =
            surface && !surface->mesh.empty() && triangleCount(surface->mesh) < triangleCount(finer.mesh);
        lods.push_back(
            gains ? CoarseSurface{indexForRendering(surface->mesh), shoreError(island.rings, coarse.rings)}
                  : std::move(finer));
    }
    return lods;
}

}  // namespace baker
