#include "check/sea/reachability.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include <landbake/detail/water.hpp>

#include "bake/routes/clear_water.hpp"
#include "base/wording.hpp"
#include "check/sea/berths.hpp"
#include "check/sea/straits.hpp"

namespace baker {
namespace {

struct HarborBerth : Berth {
    const landbake::detail::HarborRecord* harbor;
    std::optional<std::uint32_t> basin;  ///< None unless it is clear.
};

/// The berths of the harbours that are for ships of this clearance.
std::vector<HarborBerth> berthsOf(const Map& map, const Pieces& pieces, const WaterMesh& straits,
                                  double clearance) {
    const landbake::detail::Tables tables{.land = viewOf(pieces.land), .water = viewOf(pieces.water)};
    const std::vector<std::uint32_t> basins = basinsOf(straits, clearance);
    std::vector<HarborBerth> berths;
    for (const HarborPiece& harbor : pieces.harbors) {
        if (!harbor.hasSpawn() || clearance > map.islands[harbor.record.island].largestShip) continue;
        HarborBerth& berth =
            berths.emplace_back(HarborBerth{berthOf(harbor.record.spawn, tables, clearance), &harbor.record});
        if (const auto place = locate(viewOf(straits), berth.at); place && berth.isClear)
            berth.basin = basins[place->triangle];
    }
    return berths;
}

/// The first berth of the largest group. One that reaches no clear water is a group of none, so that it is
/// the one that gets the warning.
const HarborBerth& firstOfLargestGroup(const std::vector<HarborBerth>& berths) {
    std::map<std::optional<std::uint32_t>, std::size_t> sizes;
    for (const HarborBerth& berth : berths) sizes[berth.basin] += berth.basin ? 1U : 0U;
    return *std::ranges::max_element(berths, {},
                                     [&](const HarborBerth& berth) { return sizes[berth.basin]; });
}

Diagnostic warningFor(const Map& map, const HarborBerth& berth, const HarborBerth& hub, double clearance,
                      const std::optional<Strait>& strait) {
    const MapIsland& island = map.islands[berth.harbor->island];
    const bool isSmallest = clearance == std::ranges::min(map.settings.clearances);
    // To allow that some ships are cut off is not to say that all may be.
    const bool isPastAllowance =
        island.mayBeCutOff && isSmallest && clearance < std::ranges::max(map.settings.clearances);
    Diagnostic warning{
        isPastAllowance ? code::noShipFits : code::unreachableHarbor,
        {island.anchors[berth.harbor->dock].placement(), strait ? strait->middle : toMetres(berth.at)},
        fmt::format("ships with a clearance of {} cannot sail from {} on {} to {}: ", metres(clearance),
                    island.cityId, island.id, map.islands[hub.harbor->island].cityId)};
    if (!strait) {
        warning.message += "no water joins them, so no clearance can";
        warning.hint =
            "open a channel, or move the Dock to another shore; if it is meant to be cut off, add "
            "\"unreachable-harbor\" to the island's allow list";
        return warning;
    }
    const double widest = std::floor(std::min(strait->width / 2 / widestWall, clearance - 0.005) * 100) / 100;
    warning.message +=
        fmt::format("the way is {} wide at {}, so the widest clearance that can is {}", metres(strait->width),
                    coordinates(strait->middle), metres(std::max(widest, 0.0)));
    warning.hint =
        fmt::format("widen the way to {}, move the Dock, or {}", metres(widthNeededBy(clearance)),
                    isSmallest ? "list a smaller ship in settings.routes.clearances"
                               : R"(give the island a "largestShip", if it is for smaller ships only)");
    return warning;
}

Diagnostics checkLargestShips(const Map& map) {
    Diagnostics diagnostics;
    for (const MapIsland& island : map.islands) {
        if (map.settings.clearances.empty() ||
            island.largestShip >= std::ranges::min(map.settings.clearances))
            continue;
        diagnostics.push_back(
            {code::noShipFits,
             {island.pointer + "/largestShip"},
             fmt::format("{} is for ships of up to {}, but the smallest has a clearance of {}", island.id,
                         metres(island.largestShip), metres(std::ranges::min(map.settings.clearances))),
             "raise it, or list a smaller ship in settings.routes.clearances"});
    }
    return diagnostics;
}

}  // namespace

Diagnostics checkReachability(const Map& map, const Pieces& pieces,
                              const std::function<WaterMesh()>& makeStraitWater) {
    const std::vector<double>& clearances = map.settings.clearances;
    std::vector<std::size_t> sizes(clearances.size());
    std::iota(sizes.begin(), sizes.end(), 0);
    std::ranges::stable_sort(sizes, {}, [&](std::size_t size) { return clearances[size]; });

    Diagnostics diagnostics = checkLargestShips(map);
    if (clearances.empty() || pieces.harbors.size() < 2) return diagnostics;
    const WaterMesh water = makeStraitWater();
    std::vector<bool> isReported(map.islands.size());
    for (const std::size_t size : sizes) {
        const std::vector<HarborBerth> berths = berthsOf(map, pieces, water, clearances[size]);
        if (berths.empty()) break;
        const HarborBerth& hub = firstOfLargestGroup(berths);
        std::vector<const HarborBerth*> cutOff;
        std::vector<Point> starts;
        std::vector<Point> goals;
        for (const HarborBerth& berth : berths) {
            if (&berth == &hub || (berth.basin && berth.basin == hub.basin)) {
                goals.push_back(berth.at);
            } else if (!isReported[berth.harbor->island]) {
                isReported[berth.harbor->island] = true;
                cutOff.push_back(&berth);
                starts.push_back(berth.at);
            }
        }
        if (cutOff.empty()) continue;
        std::vector<std::optional<Strait>> straits = narrowestPlaces(water, starts, goals);
        for (std::size_t i = 0; i < cutOff.size(); ++i) {
            if (straits[i])
                straits[i] = blockerOf(*straits[i], *cutOff[i], clearances[size], viewOf(pieces.land));
            diagnostics.push_back(warningFor(map, *cutOff[i], hub, clearances[size], straits[i]));
        }
    }
    return diagnostics;
}

}  // namespace baker
