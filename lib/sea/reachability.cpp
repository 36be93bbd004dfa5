#include "sea/reachability.hpp"

#include <fmt/format.h>

#include <map>
#include <numeric>

#include <landbake/detail/land.hpp>
#include <landbake/detail/water.hpp>

#include "model/wording.hpp"
#include "sea/clear_water.hpp"
#include "sea/straits.hpp"

namespace baker {
namespace {

/// Where a harbour's ships of one size enter clear water.
struct Berth {
    const Harbor* harbor;
    Point at;                            ///< The spawn point itself, when they cannot.
    std::optional<std::uint32_t> basin;  ///< None then.
};

std::vector<Berth> berthsOf(const BakedWorld& world, const WaterMesh& water, double clearance) {
    std::vector<Berth> berths;
    for (const Harbor& harbor : world.harbors) {
        if (!harbor.spawn) continue;
        const auto out = wayOut(viewOf(world.land), viewOf(water), toMillimetres(clearance), *harbor.spawn);
        berths.push_back(out ? Berth{&harbor, out->at, water.triangles[out->triangle].basin}
                             : Berth{&harbor, *harbor.spawn});
    }
    return berths;
}

/// The first berth of the largest group. One that reaches no clear water is a group of none, so that it is
/// the one that gets the warning.
const Berth& firstOfLargestGroup(const std::vector<Berth>& berths) {
    std::map<std::optional<std::uint32_t>, std::size_t> sizes;
    for (const Berth& berth : berths) sizes[berth.basin] += berth.basin ? 1U : 0U;
    return *std::ranges::max_element(berths, {}, [&](const Berth& berth) { return sizes[berth.basin]; });
}

/// Where every strait is wide enough, the ship fails because no clear water is in sight of its spawn point.
/// It needs none if it fits there.
Strait blockerOf(Strait narrowest, const Berth& berth, double clearance, const Land& land) {
    if (berth.basin || narrowest.width < 2 * widestWall * clearance) return narrowest;
    return {toMetres(berth.at), 2 * length(nearestShore(land, berth.at)->offset) / 1000};
}

Diagnostic warningFor(const Map& map, const Berth& berth, const Berth& hub, double clearance,
                      const std::optional<Strait>& strait) {
    const Island& island = map.islands[berth.harbor->island];
    Diagnostic warning{
        code::unreachableHarbor,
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
    warning.hint = fmt::format(
        "widen the way to {}, move the Dock, or lower the clearance in settings.routes.clearances",
        metres(std::ceil(2 * clearance * widestWall * 10) / 10));
    return warning;
}

}  // namespace

Diagnostics checkReachability(const Map& map, const BakedWorld& world) {
    const std::vector<double>& clearances = map.settings.clearances;
    std::vector<std::size_t> sizes(clearances.size());
    std::iota(sizes.begin(), sizes.end(), 0);
    std::ranges::stable_sort(sizes, {}, [&](std::size_t size) { return clearances[size]; });

    Diagnostics diagnostics;
    std::optional<StraitFinder> finder;  // Costly, so made only for a map that needs it.
    std::vector<bool> isReported(map.islands.size());
    for (const std::size_t size : sizes) {
        const std::vector<Berth> berths = berthsOf(world, world.waters[size], clearances[size]);
        if (berths.empty()) break;
        const Berth& hub = firstOfLargestGroup(berths);
        std::vector<const Berth*> cutOff;
        std::vector<Point> starts;
        std::vector<Point> goals;
        for (const Berth& berth : berths) {
            if (&berth == &hub || (berth.basin && berth.basin == hub.basin)) {
                goals.push_back(berth.at);
            } else if (!isReported[berth.harbor->island]) {
                isReported[berth.harbor->island] = true;
                cutOff.push_back(&berth);
                starts.push_back(berth.at);
            }
        }
        if (cutOff.empty()) continue;
        if (!finder) finder.emplace(map.islands, 2 * widestWall * clearances[sizes.back()] + 1);
        std::vector<std::optional<Strait>> straits = finder->narrowest(starts, goals);
        for (std::size_t i = 0; i < cutOff.size(); ++i) {
            if (straits[i])
                straits[i] = blockerOf(*straits[i], *cutOff[i], clearances[size], viewOf(world.land));
            diagnostics.push_back(warningFor(map, *cutOff[i], hub, clearances[size], straits[i]));
        }
    }
    return diagnostics;
}

}  // namespace baker
