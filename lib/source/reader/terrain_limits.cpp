#include "source/reader/terrain_limits.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/wording.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

double squaresIn(const Box& box, double side) {
    return box.isEmpty() ? 0 : (box.size().x / side + 1) * (box.size().z / side + 1);
}

double reliefSamples(const IslandPlan& island, const Box& box) {
    const TerrainPlan& plan = *island.terrain;
    return plan.hasRelief() ? squaresIn(box, plan.resolution) : 0;
}

double zoneSamples(const IslandPlan& island, const Box& box) {
    const TerrainPlan& plan = *island.terrain;
    double samples = 0;
    for (const Zone& zone : plan.zones)
        samples += squaresIn(box.within(Box::around(toMetres(zone.at), zone.radius)), plan.resolution);
    return samples;
}

double maskSamples(const IslandPlan& island, const Box& box) {
    const TerrainPlan& plan = *island.terrain;
    double samples = 0;
    for (const ScatterRule& rule : plan.scatter)
        samples += rule.mask ? squaresIn(rule.areaWithin(box), plan.resolution) : 0;
    return samples;
}

/// On the ground, its foot may go as far down as it is high.
double formationSamples(const IslandPlan& island, const Box& /*box*/) {
    const TerrainPlan& plan = *island.terrain;
    double samples = 0;
    for (const FormationPlan& rock : plan.formations)
        samples += (rock.size.x / rock.resolution + 2) *
                   ((rock.size.y + (rock.isInSea ? -rock.seaFloor : rock.size.y)) / rock.resolution + 2) *
                   (rock.size.z / rock.resolution + 2);
    return samples;
}

double scatterSquares(const IslandPlan& island, const Box& box) {
    const TerrainPlan& plan = *island.terrain;
    double squares = 0;
    for (const ScatterRule& rule : plan.scatter) squares += squaresIn(rule.areaWithin(box), rule.cellSide());
    return squares;
}

double gridCells(const IslandPlan& island, const Box& box) {
    const TerrainPlan& plan = *island.terrain;
    return plan.cellSize > 0 ? squaresIn(box, plan.cellSize) : 0;
}

double shoreStations(const IslandPlan& island, const Box& /*box*/) {
    const double detail = island.coast ? island.coast->detail : plainShoreDetail;
    double stations = 0;
    for (const RingEdge& edge : edgesOf(island.rings))
        stations += std::ceil(length(offset(edge.from, edge.to)) / detail);
    return stations;
}

struct Work {
    double (*countOf)(const IslandPlan&, const Box&);
    std::size_t mostForIsland, mostForMap;
    std::string_view what, pointer, hint;
    bool isOfSeabed =
        false;  ///< It counts on every island once any is natural, and not only on those with terrain.
};

constexpr std::array kindsOfWork = {
    Work{reliefSamples, limit::reliefSamples, limit::allReliefSamples, "samples of relief",
         "/terrain/resolution", "raise terrain.resolution"},
    Work{zoneSamples, limit::allReliefSamples, limit::allReliefSamples, "samples of zones", "/terrain/zones",
         "raise terrain.resolution, or use fewer or smaller zones"},
    Work{maskSamples, limit::allReliefSamples, limit::allReliefSamples, "samples of masks",
         "/terrain/scatter", "raise terrain.resolution, or use fewer masks"},
    Work{formationSamples, limit::formationSamples, limit::allFormationSamples, "samples of formations",
         "/terrain/formations", "raise their resolution, or use fewer"},
    Work{scatterSquares, limit::scatterSquares, limit::scatterSquares, "places to try for scatter",
         "/terrain/scatter", R"(lower a rule's density, or keep it to a circle with "at" and "radius")"},
    Work{gridCells, limit::gridCells, limit::allGridCells, "cells of a build grid", "/buildGrid",
         "raise buildGrid.cellSize"},
    Work{shoreStations, limit::coastStations, limit::coastStations, "steps of natural coast", "/coast",
         "raise coast.detail, or make fewer islands natural", true},
};

bool isWithinLimits(const Work& work, const std::vector<MapIsland>& islands, Diagnostics& diagnostics) {
    const bool hasSeabed =
        std::ranges::any_of(islands, [](const MapIsland& island) { return island.coast.has_value(); });
    double total = 0;
    for (const MapIsland& island : islands) {
        if (work.isOfSeabed ? !hasSeabed : !island.terrain) continue;
        const double count = work.countOf(island, Box::of(island.outline()));
        total += count;
        const bool isPastAlone = count > static_cast<double>(work.mostForIsland);
        if (!isPastAlone && total <= static_cast<double>(work.mostForMap)) continue;
        diagnostics.push_back({code::limit,
                               {island.pointer + std::string(work.pointer)},
                               isPastAlone
                                   ? fmt::format("{} asks for {} {}, but the limit is {}", island.id,
                                                 grouped(static_cast<std::size_t>(count)), work.what,
                                                 grouped(work.mostForIsland))
                                   : fmt::format("with those of {}, the map's {} pass the limit of {} in all",
                                                 island.id, work.what, grouped(work.mostForMap)),
                               std::string(work.hint)});
        return false;
    }
    return true;
}

}  // namespace

double resolutionFor(const Ring& outline) {
    double resolution = 2;
    while (squaresIn(Box::of(outline), resolution) > limit::reliefSamples) resolution *= 2;
    return resolution;
}

void checkTerrainLimits(std::vector<MapIsland>& islands, Diagnostics& diagnostics) {
    bool areWithin = true;
    for (const Work& work : kindsOfWork) areWithin = isWithinLimits(work, islands, diagnostics) && areWithin;
    if (areWithin) return;
    for (MapIsland& island : islands) {
        island.terrain.reset();
        island.coast.reset();
    }
}

}  // namespace baker
