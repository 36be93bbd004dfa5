// SPDX-License-Identifier: MIT
// What an actor touches on its way.
#include "berths.hpp"
#include "game_state.hpp"

namespace landbake {

using namespace detail;

namespace {

/// Millimetres that an actor can go before its candidates are looked up again.
constexpr std::int64_t candidateSlack = 32'000;

}  // namespace

void Game::State::findTouches(Actor& actor, Point to) {
    const Atlas& atlas = actor.stage->atlas();
    const BoxRecord way = BoxRecord::round(actor.at, to, actor.radius);
    if (!actor.area || !actor.area->holds(way)) {
        actor.area = BoxRecord::round(actor.at, to, actor.radius + candidateSlack);
        actor.candidates.clear();
        forEachFeatureNear(atlas, *actor.area,
                           [&](std::uint32_t index) { actor.candidates.push_back(index); });
        std::sort(actor.candidates.begin(), actor.candidates.end());
    }
    touches.clear();
    for (const std::uint32_t index : actor.candidates) {
        const FeatureRecord& feature = atlas.features[index];
        if (!feature.bounds.meets(way) ||
            (feature.rules.on != Trigger::Touch && feature.kind != FeatureKind::Hazard))
            continue;
        if (const auto found = entryOf(shapeOf(atlas, feature), actor.at, to,
                                       touchRange((*actor.stage)[index], actor.radius)))
            touches.push_back({*found, index});
    }
    std::sort(touches.begin(), touches.end());
}

void Game::State::move(Actor& actor, Point to) {
    const Point from = actor.at;
    findTouches(actor, to);
    const auto stop = std::find_if(touches.begin(), touches.end(),
                                   [&](const Touch& touch) { return meet(actor, touch, to); });
    actor.at = stop == touches.end() ? to : pointAlong(from, to, stop->entry.share);
    std::erase_if(actor.touching, [&](std::uint32_t index) { return !isTouching(actor, index, actor.at); });
    for (auto touch = touches.begin(); touch != touches.end() && touch <= stop; ++touch) {
        if (!contains(actor.touching, touch->feature) &&
            (touch == stop || isTouching(actor, touch->feature, actor.at)))
            actor.touching.push_back(touch->feature);
    }
    std::erase_if(actor.waiting,
                  [&](const Touch& touch) { return !contains(actor.touching, touch.feature); });
    letGo(actor);
    actor.isAboard = isOnMover(actor, actor.at);
    if (&actor != &player) return recordActor(actor);
    if (player.isDead) return;

    saved.place.position = toMetres(player.at);
    if (saved.ship)
        saved.ship->room =
            toMetres(roomAt(*player.stage, player.candidates, player.at, toReach(saved.ship->radius)));
    if (from != player.at) saved.place.forward = unit(inMillimetres(player.at - from));
    giveHints(from);
    passDrops(from);
    lookRound();
}

bool Game::State::meet(Actor& actor, const Touch& touch, Point to) {
    const FeatureKind kind = actor.stage->record(touch.feature).kind;
    // An arrival never kills, or a game that answers each death with `respawn` could loop for ever.
    if (kind == FeatureKind::Hazard) return (&actor != &player || !arrival) && meetHazard(actor, touch, to);
    if (contains(actor.touching, touch.feature) || (&actor != &player && !isForAnyActor(kind))) return false;
    return setOffByTouch(actor, touch) || retryLocks(actor, pointAlong(actor.at, to, touch.entry.share));
}

bool Game::State::setOffByTouch(Actor& actor, const Touch& touch) {
    Stage& stage = *actor.stage;
    const Feature feature = stage[touch.feature];
    if (!setOff(stage, touch.feature, actor.kind, touch.entry.normal)) {
        if (!lackFor(feature).empty()) actor.waiting.push_back(touch);
        return false;
    }
    if (lifetimeOf(feature) == Lifetime::Held) {
        ++stage.live[touch.feature].holders;
        actor.holding.push_back(touch.feature);
    }
    if (feature.kind() != FeatureKind::Portal) return false;
    actor.waiting.clear();
    return true;
}

bool Game::State::retryLocks(Actor& actor, Point at) {
    for (;;) {
        const auto ready = std::find_if(actor.waiting.begin(), actor.waiting.end(), [&](const Touch& touch) {
            return lackFor((*actor.stage)[touch.feature]).empty() && isTouching(actor, touch.feature, at);
        });
        if (ready == actor.waiting.end()) return false;
        const Touch touch = *ready;
        actor.waiting.erase(ready);
        if (setOffByTouch(actor, touch)) return true;
    }
}

void Game::State::wakeWaiting() {
    while (std::exchange(mayUnlock, false)) {
        retryLocks(player, player.at);
        for (auto& [id, actor] : others) {
            if (actor.waiting.empty()) continue;
            retryLocks(actor, actor.at);
            recordActor(actor);
        }
    }
}

/// Releases the held switches that the actor no longer touches.
void Game::State::letGo(Actor& actor) {
    std::erase_if(actor.holding, [&](std::uint32_t index) {
        if (contains(actor.touching, index)) return false;
        if (--actor.stage->live[index].holders == 0) turnOff(*actor.stage, index);
        return true;
    });
}

void Game::State::lift(Actor& actor) {
    actor.touching.clear();
    actor.waiting.clear();
    actor.harming.clear();
    letGo(actor);
    actor.area.reset();
}

MapPlace Game::State::put(Stage& stage, Vec2 position, Vec2 forward, Arrival how) {
    lift(player);
    if (std::exchange(player.stage, &stage) != &stage) region = noRegion;
    player.at = toGrid(position);
    player.isDead = player.isAboard = false;
    returnTo = ReturnTo::Checkpoint;
    hinted.clear();
    cell.reset();
    lookout.reset();
    MapPlace place = saved.place = entry = {stage.name, toMetres(player.at), forward};
    arrival = how;
    overlook(how);
    move(player, player.at);
    shipAtEntry = saved.ship;
    wakeWaiting();
    return place;
}

void Game::State::overlook(Arrival how) {
    findTouches(player, player.at);
    for (const Touch& touch : touches) {
        const FeatureKind kind = player.stage->record(touch.feature).kind;
        if (kind == FeatureKind::Portal || (kind == FeatureKind::Checkpoint && how == Arrival::Returning))
            player.touching.push_back(touch.feature);
    }
}

}  // namespace landbake
