#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include "bake/routes/gated_water.hpp"
#include "base/wording.hpp"

namespace baker {
namespace {

using Cities = std::vector<Network::City>;

/// By the largest clearance that each is for. One that is for none has been reported.
std::map<double, Cities> smallHarborsOf(const Network& network) {
    std::map<double, Cities> cities;
    for (std::size_t part = 0; part < network.parts.size(); ++part) {
        const WorldPart& map = network.parts[part];
        if (map.features().empty()) continue;
        for (const landbake::Harbor harbor : map.world->harbors()) {
            const double largestShip = map.largestShipFor(harbor);
            if (!harbor.spawn() || map.inputs.player.radius <= largestShip) continue;
            std::optional<double> largest;
            for (const double size : map.world->settings().clearances()) {
                if (size <= largestShip && size > largest) largest = size;
            }
            if (largest) cities[*largest].push_back({harbor, part});
        }
    }
    return cities;
}

bool reportForShip(Network& network, double radius, const Cities& cities) {
    Network small(network.parts);
    std::vector<std::optional<GatedWater>> waters(small.parts.size());
    Surveys surveys(small.parts.size());
    for (std::size_t part = 0; part < small.parts.size(); ++part) {
        WorldPart& map = small.parts[part];
        if (map.features().empty()) continue;
        const double fitted = std::min(radius, map.inputs.player.radius.value());
        const std::optional<GatedWater>& water = waters[part] = playerWaterOf(*map.world, fitted);
        if (!water) return false;
        map.inputs.player.radius = fitted;
        map.inputs.playerWater = &*water;
        surveys[part] = std::make_unique<MapSurvey>(map);
    }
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
