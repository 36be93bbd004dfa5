// SPDX-License-Identifier: MIT
// Where the player is put: on loading, through a portal, and after a death.
#include "berths.hpp"
#include "game_state.hpp"
#include "sealed_water.hpp"

namespace landbake {

using namespace detail;

namespace {

bool isNamedByPortal(const ByName<Stage>& stages, std::string_view map) {
    return anyFeature(stages, [&](const Stage& /*stage*/, const Feature& feature) {
        return isSameName(feature.map(), map);
    });
}

/// Whether a map was renamed or removed, and is not only waiting to be added: no portal leads to it, and the
/// game did not. A save of version 1 does not tell the second.
bool isGone(const ByName<Stage>& stages, const Saved& saved, std::string_view map) {
    const auto waitsForGame = [&](const auto& entry) {
        return !entry.second.arrivals.empty() && !stages.contains(entry.first);
    };
    return !stages.contains(map) && saved.ship && isWholeWorld(stages) &&
           std::none_of(saved.maps.begin(), saved.maps.end(), waitsForGame);
}

}  // namespace

std::int64_t Game::State::shipRadiusOn(const Stage& stage) const {
    if (saved.ship) return toReach(saved.ship->radius);
    const Tables& tables = *stage.tables;
    if (!tables.player.empty() && tables.player[0].hasRadius != 0) return toReach(tables.player[0].radius);
    return toReach(tables.clearances.empty() ? smallShipRadius
                                             : std::min(tables.clearances[0], smallShipRadius));
}

bool Game::State::isSafeAgain(const Stage& stage, Vec2 position, const std::optional<SavedShip>& then) const {
    const std::int64_t radius = shipRadiusOn(stage);
    const bool wasTight = then && then->room < then->radius;
    return isSafe(stage, checkedPoint(position), radius,
                  wasTight ? std::min(radius, toReach(then->room)) : radius);
}

std::optional<MapPlace> Game::State::putAtCheckpoint() {
    // A map that a portal leads to is only waiting to be added. Any other was renamed or removed.
    if (saved.checkpoint.empty() ||
        (!stages.contains(saved.checkpointMap) && !isNamedByPortal(stages, saved.checkpointMap)))
        return std::nullopt;
    Stage& stage = stageNamed(saved.checkpointMap);
    const std::optional<Feature> found = stage.find(saved.checkpoint, FeatureKind::Checkpoint);
    if (!found) return std::nullopt;
    const std::int64_t radius = shipRadiusOn(stage);
    const std::optional<Point> berth = berthBeside(stage, toGrid(found->position()), radius);
    if (!berth || (!hasSailedToCheckpoint && isSealed(stages, saved, senders, stage, *berth, radius)))
        return std::nullopt;
    return put(stage, toMetres(*berth), found->rules().forward, Arrival::Returning);
}

/// A new game begins exactly at the spawn, as the proof's walkthrough does.
MapPlace Game::State::putAtStart(bool isNewGame) {
    for (auto& [name, stage] : stages) {
        for (const Feature spawn : stage.world->features()) {
            if (recordOf(spawn).rules.isStart == 0) continue;
            const Point at = toGrid(spawn.position());
            std::optional<Point> berth = isNewGame ? at : berthBeside(stage, at, shipRadiusOn(stage));
            if (!berth) berth = berthOutside(stage, at, shipRadiusOn(stage));
            return put(stage, toMetres(berth.value_or(at)), recordOf(spawn).rules.forward, Arrival::AtSpawn);
        }
    }
    throw Refusal{Status::UnknownMap};
}

MapPlace Game::State::putBack() {
    std::optional<MapPlace> place = putAtCheckpoint();
    return place ? std::move(*place) : putAtStart(false);
}

/// The water round a spawn that only the game leads to would otherwise count as sealed.
void Game::State::noteArrival(Stage& stage, const Feature& spawn) {
    if (spawn.kind() != FeatureKind::Spawn || recordOf(spawn).rules.isStart != 0) return;
    const auto leadsHere = [&](const Stage& from, const Feature& portal) {
        return leadsTo(from, portal, stage, spawn);
    };
    if (!anyFeature(stages, leadsHere)) stage.saved->arrivals.emplace(spawn.id());
}

/// One that goes only once would otherwise be gone for a player who is sent back.
void Game::State::recallMovers() {
    for (auto& [name, stage] : stages) {
        for (std::uint32_t index = 0; index < stage.live.size(); ++index) {
            if (stage.record(index).rules.mode != MoverMode::Once) continue;
            stage.live[index] = {};
            refresh(stage, index);
        }
    }
}

Result<MapPlace> Game::start() noexcept {
    return guarded([&]() -> Result<MapPlace> {
        State& state = *state_;
        const Saved& saved = state.saved;
        const MapPlace& place = saved.place;
        if (place.map.empty())
            return {saved.ship || !saved.checkpoint.empty() ? state.putBack() : state.putAtStart(true)};
        if (isGone(state.stages, saved, place.map)) return {state.putBack()};
        Stage& stage = state.stageNamed(place.map);
        // A save of version 1 does not say which spawns the game has used, so it may have been any.
        if (!saved.ship) {
            for (const Feature feature : stage.world->features()) state.noteArrival(stage, feature);
        }
        if (!state.isSafeAgain(stage, place.position, saved.ship) ||
            isSealed(state.stages, saved, state.senders, stage, toGrid(place.position),
                     state.shipRadiusOn(stage)))
            return {state.putBack()};
        return {state.put(stage, place.position, place.forward, Arrival::Returning)};
    });
}

Result<MapPlace> Game::arrive(std::string_view map, std::string_view spawn) noexcept {
    return guarded([&]() -> Result<MapPlace> {
        Stage& stage = map.empty() ? state_->here() : state_->stageNamed(map);
        const std::optional<Feature> found = stage.find(spawn, FeatureKind::Spawn);
        if (!found) return {.status = Status::UnknownFeature};
        state_->noteArrival(stage, *found);
        return {state_->put(stage, found->position(), found->rules().forward, Arrival::AtSpawn)};
    });
}

Result<MapPlace> Game::respawn() noexcept {
    return guarded([&]() -> Result<MapPlace> {
        State& state = *state_;
        Stage& stage = state.here();
        const bool isAtEntry = state.returnTo == ReturnTo::Entry &&
                               state.isSafeAgain(stage, state.entry.position, state.shipAtEntry);
        MapPlace place = isAtEntry
                             ? state.put(stage, state.entry.position, state.entry.forward, Arrival::Returning)
                             : state.putBack();
        state.recallMovers();
        state.tell(EventKind::Returned, state.here(), {}, place.position);
        return {std::move(place)};
    });
}

}  // namespace landbake
