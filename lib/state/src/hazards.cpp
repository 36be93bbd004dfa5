// SPDX-License-Identifier: MIT
// What hazards do to the player and to other actors. A mover carries its passengers over them.
#include "game_state.hpp"

namespace landbake {

using namespace detail;

bool Game::State::isOnMover(const Actor& actor, Point point) const {
    const Stage& stage = *actor.stage;
    return std::any_of(actor.candidates.begin(), actor.candidates.end(), [&](std::uint32_t index) {
        const FeatureRecord& mover = stage.record(index);
        if (mover.kind != FeatureKind::Mover) return false;
        const Vec2 place = stage[index].poseAt(now - stage.live[index].startedAt).position;
        const Vec2 atStart{toMetres(point.x) - place.x + toMetres(mover.at.x),
                           toMetres(point.z) - place.z + toMetres(mover.at.z)};
        return isOnMap(atStart) && isNear(stage.shape(index), toGrid(atStart));
    });
}

bool Game::State::meetHazard(Actor& actor, const Touch& touch, Point to) {
    if (actor.stage->passages[touch.feature] == Passage::Open) return false;
    const Point contact = pointAlong(actor.at, to, touch.entry.share);
    const bool staysIn = isTouching(actor, touch.feature, to);
    if (actor.isAboard ? isOnMover(actor, to) || (touch.entry.share == 0 && !staysIn)
                       : isOnMover(actor, contact) && (!staysIn || isOnMover(actor, to)))
        return false;
    if (actor.stage->record(touch.feature).rules.damage == 0) {
        kill(actor, touch.feature, contact);
        return true;
    }
    if (!contains(actor.harming, touch.feature)) actor.harming.push_back(touch.feature);
    return false;
}

void Game::State::harm(Actor& actor, double seconds) {
    if (actor.stage == nullptr || actor.isDead) return;
    const Stage& stage = *actor.stage;
    const bool isPlayer = &actor == &player;
    for (const std::uint32_t index : actor.touching) {
        const bool isAtWork =
            stage.record(index).kind == FeatureKind::Hazard && stage.passages[index] != Passage::Open;
        if (isAtWork && !actor.isAboard && !contains(actor.harming, index)) actor.harming.push_back(index);
    }
    if (isPlayer) returnTo = ReturnTo::Checkpoint;
    for (const std::uint32_t index : actor.harming) {
        const RulesRecord& rules = stage.record(index).rules;
        if (rules.damage == 0) {
            kill(actor, index, actor.at);
            break;
        }
        if (isPlayer) returnTo = rules.returnTo;
        tell(isPlayer ? EventKind::Damage : EventKind::ActorDamage, stage, stage[index].id(),
             toMetres(actor.at), actor.id, rules.damage * seconds);
    }
    actor.harming.clear();
    if (!isPlayer && actor.isDead) recordActor(actor);
}

void Game::State::kill(Actor& actor, std::uint32_t hazard, Point where) {
    const Feature feature = (*actor.stage)[hazard];
    const bool isPlayer = &actor == &player;
    actor.isDead = true;
    actor.waiting.clear();
    if (isPlayer) {
        returnTo = recordOf(feature).rules.returnTo;
        saved.place = {};
    }
    tell(isPlayer ? EventKind::Killed : EventKind::ActorKilled, *actor.stage, feature.id(), toMetres(where),
         actor.id);
}

}  // namespace landbake
