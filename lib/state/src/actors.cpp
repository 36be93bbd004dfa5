// SPDX-License-Identifier: MIT
// Actors other than the player.
#include "game_state.hpp"
#include "save_json.hpp"

namespace landbake {

using namespace detail;

Actor& Game::State::placeActor(std::string_view id, std::string_view kind, Stage& stage, Point at) {
    Actor placed{.kind = checkedName(kind), .stage = &stage, .at = at, .id = checkedName(id)};
    Actor& actor = others[placed.id];
    lift(actor);
    return actor = std::move(placed);
}

void Game::State::recordActor(Actor& actor) {
    if (actor.isDead) {
        lift(actor);
        actor.stage = nullptr;
    }
    if (actor.holding.empty()) {
        saved.actors.erase(actor.id);
    } else {
        saved.actors[actor.id] = {actor.stage->name, actor.kind, toMetres(actor.at), toMetres(actor.radius)};
    }
}

void Game::State::restoreActors(Stage& stage) {
    for (const auto& [id, left] : saved.actors) {
        if (!isSameName(left.map, stage.name)) continue;
        Actor& actor = placeActor(id, left.kind, stage, toGrid(left.position));
        actor.radius = toReach(left.radius);
        findTouches(actor, actor.at);
        for (const Touch& touch : touches) {
            const RulesRecord& rules = stage.record(touch.feature).rules;
            // It came from the right side when it was left there.
            if (rules.isHeld != 0) setOffByTouch(actor, {{0, rules.side}, touch.feature});
            actor.touching.push_back(touch.feature);
        }
        actor.isAboard = isOnMover(actor, actor.at);
    }
}

Status Game::putActor(std::string_view map, std::string_view id, std::string_view kind, Vec2 at,
                      double radius) noexcept {
    return state_->play([&] {
        const Point point = checkedPoint(at);
        const std::int64_t reach = checkedReach(radius);
        Actor& actor =
            state_->placeActor(id, kind, map.empty() ? state_->here() : state_->stageNamed(map), point);
        actor.hasOwnMap = true;
        actor.radius = reach;
        state_->move(actor, point);
    });
}

Status Game::moveActor(std::string_view id, std::string_view kind, Vec2 to, double radius) noexcept {
    State& state = *state_;
    return state.play([&] {
        const Point end = checkedPoint(to);
        const std::int64_t reach = checkedReach(radius);
        const auto known = state.others.find(id);
        Actor* actor = known == state.others.end() ? nullptr : &known->second;
        if (actor != nullptr && actor->isDead) return;
        // One that was left on a plate must not be taken off it by the player's going through a portal.
        const bool hasOwnMap =
            actor != nullptr &&
            (actor->hasOwnMap || (!actor->holding.empty() && actor->stage != state.player.stage));
        Stage& stage = hasOwnMap ? *actor->stage : state.here();
        if (actor == nullptr || actor->stage != &stage || actor->kind != kind)
            actor = &state.placeActor(id, kind, stage, end);
        actor->hasOwnMap = hasOwnMap;
        actor->radius = reach;
        state.move(*actor, end);
    });
}

Status Game::removeActor(std::string_view id) noexcept {
    const auto known = state_->others.find(id);
    // One that a save left in a map that is not added is only in the save.
    const auto left = state_->saved.actors.find(id);
    if (known == state_->others.end() && left == state_->saved.actors.end()) return Status::None;
    return attempt([&] {
        if (left != state_->saved.actors.end()) state_->saved.actors.erase(left);
        if (known == state_->others.end()) return;
        state_->lift(known->second);
        state_->others.erase(known);
    });
}

}  // namespace landbake
