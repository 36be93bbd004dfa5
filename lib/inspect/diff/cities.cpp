#include "inspect/diff/comparisons.hpp"

#include <fmt/format.h>

#include <map>

#include "base/wording.hpp"

namespace baker {
namespace {

struct City {
    const IslandVersion* island;
    std::optional<landbake::Harbor> harbor;

    bool hasShips() const { return harbor && harbor->spawn(); }
    Vec2 spot() const {
        return harbor ? planOf(harbor->dock().position()) : Box::of(island->outline()).centre();
    }
};

/// By id in lower case, as the runtime looks them up.
std::map<std::string, City> citiesOf(const Edition& edition) {
    std::map<std::string, City> cities;
    for (const IslandVersion& island : edition.islands) {
        if (!island.view.cityId().empty()) cities.emplace(lowerCase(island.view.cityId()), City{&island});
    }
    for (const landbake::Harbor harbor : edition.world.harbors()) {
        if (const auto city = cities.find(lowerCase(harbor.cityId())); city != cities.end())
            city->second.harbor = harbor;
    }
    return cities;
}

/// Square metres.
std::size_t patrolArea(landbake::PatrolGrid grid) {
    double cells = 0;
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) cells += grid.isOpen(i, j) ? 1 : 0;
    }
    return static_cast<std::size_t>(cells * grid.cellSize() * grid.cellSize());
}

double turretReach(landbake::Harbor harbor) {
    return harbor.turrets().empty() ? 0 : length(harbor.turrets()[0] - planOf(harbor.dock().position()));
}

/// What follows from a dock's move goes without saying.
std::vector<std::string> harborEdits(landbake::Harbor before, landbake::Harbor after) {
    std::vector<std::string> edits;
    const bool dockStayed = before.dock().position() == after.dock().position();
    if (before.safeZoneRadius() != after.safeZoneRadius())
        edits.push_back(fmt::format("its safe zone went from {} to {}", metres(before.safeZoneRadius()),
                                    metres(after.safeZoneRadius())));
    if (before.turrets().size() != after.turrets().size()) {
        edits.push_back(fmt::format("it has {}, and had {}", counted(after.turrets().size(), "turret"),
                                    before.turrets().size()));
    } else if (std::abs(turretReach(before) - turretReach(after)) > 0.01) {
        edits.push_back(fmt::format("its turrets went from {} to {} out", metres(turretReach(before)),
                                    metres(turretReach(after))));
    } else if (dockStayed &&
               !std::equal(before.turrets().begin(), before.turrets().end(), after.turrets().begin())) {
        edits.emplace_back("its turrets moved");
    }
    if (before.patrol().cellSize() != after.patrol().cellSize())
        edits.push_back(fmt::format("its patrol cells went from {} to {}", metres(before.patrol().cellSize()),
                                    metres(after.patrol().cellSize())));
    if (!dockStayed) return edits;
    if (const std::size_t was = patrolArea(before.patrol()), is = patrolArea(after.patrol()); was != is)
        edits.push_back(fmt::format("its patrol water went from {} to {} m²", grouped(was), grouped(is)));
    return edits;
}

void compareCity(const City& before, const City& after, const Successors& successors, Changes& changes) {
    const std::string island = after.island->id();
    const std::string_view city = after.island->view.cityId();
    if (!successors.contains(before.island) || successors.at(before.island) != after.island)
        changes.push_back({change::cityMoved, island,
                           fmt::format("{} moved from {} to {}", city, before.island->id(), island),
                           before.spot(), after.spot()});
    if ((before.harbor && !after.harbor) || (before.hasShips() && !after.hasShips())) {
        changes.push_back(
            {change::harborLost, island,
             fmt::format("{} lost its harbour: {}", city,
                         after.harbor ? "no open water can be seen from its Dock" : "it has no Dock"),
             before.spot()});
    } else if ((!before.harbor && after.harbor) || (!before.hasShips() && after.hasShips())) {
        changes.push_back({change::harborAdded,
                           island,
                           fmt::format("{} now has a harbour, at {}", city, coordinates(after.spot())),
                           {},
                           after.spot()});
    } else if (before.harbor && after.harbor) {
        const std::vector<std::string> edits = harborEdits(*before.harbor, *after.harbor);
        if (!edits.empty())
            changes.push_back({change::harborChanged, island,
                               fmt::format("the harbour of {} changed: {}", city, fmt::join(edits, ", "))});
    }
}

}  // namespace

void compareCities(const Edition& before, const Edition& after, const Successors& successors,
                   Changes& changes) {
    const std::map<std::string, City> were = citiesOf(before);
    const std::map<std::string, City> are = citiesOf(after);
    for (const auto& [key, city] : were) {
        if (are.contains(key)) {
            compareCity(city, are.at(key), successors, changes);
        } else {
            changes.push_back(
                {change::cityLost, city.island->id(),
                 fmt::format("{}, the city on {}, is gone", city.island->view.cityId(), city.island->id()),
                 city.spot()});
        }
    }
    for (const auto& [key, city] : are) {
        if (!were.contains(key))
            changes.push_back(
                {change::cityAdded, city.island->id(),
                 fmt::format("{}, the city on {}, is new", city.island->view.cityId(), city.island->id())});
    }
}

}  // namespace baker
