#include "page/obstacles.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>

#include <landbake/detail/access.hpp>

#include "source/map/feature.hpp"

namespace baker {
namespace {

using landbake::Passage;

bool isMildHazard(landbake::Feature feature) {
    return feature.kind() == FeatureKind::Hazard && feature.rules().damage > 0;
}

bool stopsNewShip(landbake::Feature feature) {
    return (feature.kind() == FeatureKind::Barrier || feature.kind() == FeatureKind::Hazard) &&
           !isMildHazard(feature) && feature.passage() != Passage::Open;
}

bool takesNewShip(landbake::Feature feature) {
    return feature.kind() == FeatureKind::Portal && feature.rules().on == Trigger::Touch &&
           feature.needs().empty() && feature.signal().empty();
}

std::string_view obstacleNoun(landbake::Feature feature) {
    if (feature.kind() == FeatureKind::Portal) return "the portal";
    if (feature.kind() == FeatureKind::Hazard)
        return isMildHazard(feature) ? "the hazard" : "the deadly hazard";
    return feature.passage() == Passage::OneWay ? "the wrong side of" : "the closed barrier";
}

/// The legs that the ship has sailed when it first meets the feature, with the share of the last.
std::optional<double> legsUntil(landbake::Feature feature, std::span<const Vec2> route, double reach) {
    const landbake::detail::Shape shape = shapeOf(feature);
    const bool isOneWay = feature.kind() == FeatureKind::Barrier && feature.passage() == Passage::OneWay;
    for (std::size_t leg = 0; leg + 1 < route.size(); ++leg) {
        const Point from = toGrid(route[leg]);
        const Point to = toGrid(route[leg + 1]);
        if (const auto entry = isOneWay ? wrongWayEntryOf(shape.polygon, feature.rules().side, from, to)
                                        : entryOf(shape, from, to, std::llround(1000 * reach)))
            return static_cast<double>(leg) + entry->share;
    }
    return std::nullopt;
}

Vec2 pointAfter(double legs, std::span<const Vec2> route) {
    const std::size_t leg = std::min(static_cast<std::size_t>(legs), route.size() - 2);
    return route[leg] + (route[leg + 1] - route[leg]) * (legs - static_cast<double>(leg));
}

}  // namespace

std::vector<Passage> passagesOfNewGame(const landbake::World& world) {
    std::vector<Passage> passages;
    for (const landbake::Feature feature : world.features())
        passages.push_back(stopsNewShip(feature) ? feature.passage() : Passage::Open);
    return passages;
}

std::vector<double> costsForPlayer(const landbake::World& world) {
    std::vector<double> costs;
    for (const landbake::Feature feature : world.features())
        costs.push_back(stopsNewShip(feature) ? 0 : feature.cost());
    return costs;
}

std::vector<Encounter> encountersAlong(std::span<const Vec2> route, double clearance,
                                       const landbake::World& world) {
    std::multimap<double, Encounter> byLegs;
    for (const landbake::Feature feature : world.features()) {
        const bool isFatal = stopsNewShip(feature);
        if (!isFatal && !isMildHazard(feature) && !takesNewShip(feature)) continue;
        const double reach = isFatal ? clearance : feature.rules().reach;
        if (const std::optional<double> legs = legsUntil(feature, route, reach)) {
            byLegs.emplace(*legs, Encounter{{std::string(feature.id()), pointAfter(*legs, route)},
                                            fmt::format("{} {}", obstacleNoun(feature), feature.id()),
                                            isFatal});
        }
    }
    std::vector<Encounter> encounters;
    encounters.reserve(byLegs.size());
    for (auto& [legs, encounter] : byLegs) encounters.push_back(std::move(encounter));
    return encounters;
}

}  // namespace baker
