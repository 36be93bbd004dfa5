#include "check/proof/small_harbors.hpp"

#include <fmt/format.h>

#include <deque>

#include "bake/routes/gated_water.hpp"
#include "base/wording.hpp"
#include "check/proof/unreachable.hpp"

namespace baker {
namespace {

using Cities = std::vector<Network::City>;

/// By the largest clearance that each is for. One that is for none has been reported.
std::map<double, Cities> smallHarborsOf(const Network& network) {
    std::map<double, Cities> cities;
    for (std::size_t part = 0; part < network.parts.size(); ++part) {
        const Map& map = *network.parts[part].map;
        for (const Harbor& harbor : network.parts[part].baked->harbors) {
            const MapIsland& island = map.islands[harbor.island];
            if (map.features.empty() || !harbor.spawn || isForPlayer(map, harbor)) continue;
            std::optional<double> largest;
            for (const double size : map.settings.clearances) {
                if (size <= island.largestShip && size > largest) largest = size;
            }
            if (largest) cities[*largest].push_back({&island, &harbor, part});
        }
    }
    return cities;
}

/// As much of a map as the proof reads, with a player of at most some radius.
struct RefittedMap {
    RefittedMap(const WorldPart& part, double radius)
        : map{.settings = part.map->settings, .features = part.map->features},
          baked{.land = part.baked->land, .atlas = part.baked->atlas} {
        if (map.features.empty()) return;
        map.settings.player.radius = std::min(radius, map.settings.player.radius.value());
        baked.playerWater = gatedWaterFor(shapesOf(part.map->islands), playerFencesOf(map.features),
                                          map.settings.player.radius.value());
    }

    Map map;
    BakedWorld baked;
};

bool reportForShip(Network& network, double radius, const Cities& cities) {
    std::deque<RefittedMap> maps;
    std::vector<WorldPart> parts;
    Surveys surveys;
    for (const WorldPart& part : network.parts) {
        const auto& [map, baked] = maps.emplace_back(part, radius);
        if (!map.features.empty() && !baked.playerWater) return false;
        parts.push_back({part.name, &map, &baked, part.allows});
        surveys.push_back(baked.playerWater ? std::make_unique<MapSurvey>(map, baked) : nullptr);
    }
    Network small(std::move(parts));
    small.cities = cities;
    const Progress progress = progressOf(small, Layout(small, surveys));
    Knowledge known(progress.logic);
    progress.begin(known);
    known.derive();
    reportUnreachableCities(small, progress, known);
    for (std::size_t part = 0; part < small.found.size(); ++part) {
        for (Diagnostic& found : small.found[part]) {
            found.message = fmt::format("with a clearance of {}, {}", metres(radius), found.message);
            network.found[part].push_back(std::move(found));
        }
    }
    return true;
}

}  // namespace

bool reportSmallHarbors(Network& network) {
    return std::ranges::all_of(smallHarborsOf(network), [&](const auto& group) {
        return reportForShip(network, group.first, group.second);
    });
}

}  // namespace baker
