// SPDX-License-Identifier: MIT
// What the player notices on the way: hints, drops, regions and islands.
#include <landbake/detail/streaming.hpp>

#include "game_state.hpp"

namespace landbake {

using namespace detail;

void Game::State::giveHints(Point from) {
    const Stage& stage = *player.stage;
    const auto reachOf = [&](std::uint32_t index) {
        return player.radius + toReach(stage.record(index).rules.hint);
    };
    for (const std::uint32_t index : player.candidates) {
        if (stage.record(index).rules.hint == 0 || stage.live[index].isSetOff || contains(hinted, index) ||
            !entryOf(stage.shape(index), from, player.at, reachOf(index)))
            continue;
        hinted.push_back(index);
        tell(EventKind::Hint, stage, stage[index]);
    }
    std::erase_if(
        hinted, [&](std::uint32_t index) { return !isNear(stage.shape(index), player.at, reachOf(index)); });
}

void Game::State::passDrops(Point from) {
    const Stage& stage = *player.stage;
    for (auto next = saved.drops.begin(); next != saved.drops.end();) {
        const auto current = next++;
        const auto& [id, pickup] = *current;
        if (!isSameName(pickup.map, stage.name)) continue;
        const Shape spot{{}, toGrid(pickup.position)};
        const auto comesWithin = [&](std::int64_t reach) {
            return !isNear(spot, from, reach) && entryOf(spot, from, player.at, reach);
        };
        for (const double range : {20.0, 12.0}) {
            if (comesWithin(toReach(range)))
                tell(EventKind::DropNear, stage, id, pickup.position, pickup.counter, range);
        }
        if (!comesWithin(player.radius + toReach(pickup.radius))) continue;
        tell(EventKind::PickedUp, stage, id, pickup.position, pickup.counter,
             static_cast<double>(pickup.value));
        give({}, pickup.counter, pickup.value);
        saved.drops.erase(current);
    }
}

void Game::State::lookRound() {
    const Stage& stage = *player.stage;
    const StreamingSettings settings = stage.world->streaming();
    const Vec2 position = toMetres(player.at);
    // On a grid, the region can change only with the cell.
    const std::int64_t size = toReach(settings.cellSize);
    const auto lastCell = cell;
    if (size > 0) cell = {cellAlong(player.at.x, size), cellAlong(player.at.z, size)};
    const std::uint32_t found = size > 0 && cell == lastCell ? region : regionAt(stage.atlas(), player.at);
    awaitsEntry |= cell != lastCell || found != region;
    if (std::exchange(region, found) != found && found != noRegion) {
        const std::string_view id = stage.world->regions()[found].id();
        tell(EventKind::RegionEntered, stage, id, position);
        if (stage.saved->regions.emplace(id).second) tell(EventKind::RegionDiscovered, stage, id, position);
    }
    const auto isHazard = [&](std::uint32_t index) {
        return stage.record(index).kind == FeatureKind::Hazard;
    };
    if (awaitsEntry && std::none_of(player.touching.begin(), player.touching.end(), isHazard)) {
        entry = saved.place;
        shipAtEntry = saved.ship;
        awaitsEntry = false;
    }

    if (lookout && distance(*lookout, player.at) <= settings.sight * 1000 / 16) return;
    lookout = player.at;
    for (const std::uint32_t index : *stage.world->islandsNear(scratch, position, settings.sight)) {
        const std::string_view id = stage.world->islands()[index].id();
        if (!stage.saved->islands.contains(id))
            tell(EventKind::IslandDiscovered, stage, *stage.saved->islands.emplace(id).first, position);
    }
}

}  // namespace landbake
