#include "bake/harbor/harbor_stage.hpp"

#include <fmt/format.h>

#include "bake/harbor/patrol.hpp"
#include "bake/harbor/turrets.hpp"
#include "base/wording.hpp"

namespace baker {

std::vector<std::uint32_t> harborIslandsOf(const Map& map) {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t index = 0; index < map.islands.size(); ++index) {
        const MapIsland& island = map.islands[index];
        if (island.harborDock() && island.hasProfile && island.harborIsSound) indices.push_back(index);
    }
    return indices;
}

HarborPiece bakeHarbor(const Map& map, std::uint32_t index, const Land& land, IslandPiece& piece) {
    const MapIsland& island = map.islands[index];
    HarborPiece harbor{{.island = index,
                        .dock = static_cast<std::uint32_t>(island.harborDock().value()),
                        .patrol = {.cellSize = toMillimetres(island.patrol.cellSize)},
                        .safeZoneRadius = toMillimetres(island.safeZoneRadius)}};
    const MapAnchor& anchor = island.anchors[harbor.record.dock];
    const PlacedAnchor& dock = piece.anchors[harbor.record.dock];
    const Place place{anchor.placement(), toMetres(dock.position)};

    if (std::optional<PatrolWater> water = findPatrolWater(dock, anchor.footing, island.patrol, land)) {
        harbor.record.spawn = water->spawn;
        harbor.record.patrol = water->grid;
        harbor.patrolCells = std::move(water->cells);
    } else {
        piece.diagnostics.push_back(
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
    if (stranded == 0) return harbor;
    piece.diagnostics.push_back(
        {code::turretOnLand, place,
         fmt::format("{} of {} on {} found no water on the arc {} from the Dock", counted(stranded, "turret"),
                     island.cityId, island.id, metres(island.turrets.radius)),
         "turn the Dock toward open sea, or give the island its own turrets.radius"});
    return harbor;
}

}  // namespace baker
