#include "bake/harbor/harbor_stage.hpp"

#include <fmt/format.h>

#include "bake/harbor/patrol.hpp"
#include "bake/harbor/turrets.hpp"
#include "base/wording.hpp"

namespace baker {

std::vector<Harbor> findHarbors(const Map& map) {
    std::vector<Harbor> harbors;
    for (std::size_t index = 0; index < map.islands.size(); ++index) {
        const MapIsland& island = map.islands[index];
        const std::optional<std::size_t> dock = island.harborDock();
        if (dock && island.hasProfile && island.harborIsSound) harbors.push_back({index, *dock});
    }
    return harbors;
}

void bakeHarbor(Harbor& harbor, const Map& map, const PlacedAnchor& dock, const Land& land,
                Diagnostics& diagnostics) {
    const MapIsland& island = map.islands[harbor.island];
    const MapAnchor& anchor = island.anchors[harbor.dock];
    const Place place{anchor.placement(), toMetres(dock.position)};

    if (std::optional<PatrolWater> water = findPatrolWater(dock, anchor.footing, island.patrol, land)) {
        harbor.spawn = water->spawn;
        harbor.patrol = std::move(water->grid);
    } else {
        diagnostics.push_back(
            {code::noPatrolWater, place,
             fmt::format(
                 "no open water can be seen from the Dock of {}, so {} has no patrol grid and no spawn point",
                 island.id, island.cityId),
             fmt::format(
                 "patrol ships need water {} from all land and within {} of the Dock; move it or the land in "
                 "front of it, or lower patrol.margin",
                 metres(island.patrol.margin), metres(island.patrol.radius))});
    }

    std::size_t stranded = 0;
    for (const Turret& turret : placeTurrets(dock, island.turrets, map.settings.handedness, land)) {
        harbor.turrets.push_back(turret.position);
        if (!turret.foundWater) ++stranded;
    }
    if (stranded == 0) return;
    diagnostics.push_back(
        {code::turretOnLand, place,
         fmt::format("{} of {} on {} found no water on the arc {} from the Dock", counted(stranded, "turret"),
                     island.cityId, island.id, metres(island.turrets.radius)),
         "turn the Dock toward open sea, or give the island its own turrets.radius"});
}

}  // namespace baker
