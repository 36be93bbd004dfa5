// SPDX-License-Identifier: MIT
// What features do when they are set off, and as time passes.
#include "game_state.hpp"

namespace landbake {

using detail::Lifetime;
using detail::Timer;

void Game::State::tell(EventKind kind, const Stage& stage, std::string_view id, Vec2 position,
                       std::string_view name, double amount) {
    if (!isRestoring || &stage == player.stage)
        events.push_back({kind, stage.name, std::string(id), std::string(name), amount, position});
}

void Game::State::tell(EventKind kind, const Stage& stage, Feature feature, std::string_view name,
                       double amount) {
    tell(kind, stage, feature.id(), feature.position(), name, amount);
}

bool Game::State::isOn(std::string_view signal) const {
    const auto found = senders.find(signal);
    return found != senders.end() && found->second > 0;
}

void Game::State::send(std::string_view signal, int change, Stage* stage, std::uint32_t sender) {
    const bool wasOn = isOn(signal);
    senders[std::string(signal)] += change;
    if (wasOn == isOn(signal)) return;
    if (stage != nullptr)
        tell(wasOn ? EventKind::SignalOff : EventKind::SignalOn, *stage, (*stage)[sender], signal);
    for (auto& [name, other] : stages) {
        const auto found = other.listeners.find(signal);
        if (found == other.listeners.end()) continue;
        for (const std::uint32_t index : found->second) refresh(other, index);
    }
}

void Game::State::setFlag(std::string_view flag, bool isHeld) {
    if (isHeld) {
        saved.flags.emplace(flag);
        saved.revoked.erase(std::string(flag));
    } else if (saved.flags.erase(std::string(flag)) > 0) {
        saved.revoked.emplace(flag);
    }
    for (auto& [name, stage] : stages) {
        const auto found = stage.needers.find(flag);
        if (found == stage.needers.end()) continue;
        for (const std::uint32_t index : found->second) refresh(stage, index);
    }
}

void Game::State::give(std::string_view flag, std::string_view counter, std::int64_t value) {
    if (!flag.empty()) setFlag(flag, true);
    if (counter.empty()) return;
    std::int64_t& sum = saved.counters[std::string(counter)];
    sum = value > 0 ? std::min(sum, INT64_MAX - value) + value : std::max(sum, INT64_MIN - value) + value;
}

void Game::State::refresh(Stage& stage, std::uint32_t index) {
    const Feature feature = stage[index];
    detail::Live& live = stage.live[index];
    const bool signalIsOn = isOn(feature.signal());
    mayUnlock = true;
    if (feature.kind() == FeatureKind::Mover && (signalIsOn || feature.signal().empty()))
        live.startedAt = std::min(live.startedAt, now);
    const Passage passage =
        feature.passage(live.hasFallen, signalIsOn, saved.flags.contains(feature.needs()));
    if (passage == stage.passages[index]) return;
    if (passage == Passage::Closed && feature.kind() == FeatureKind::Barrier) {
        // It must not close on a ship, so it tries again when time next advances.
        if (isOccupied(stage, index)) {
            heldOpen.emplace_back(&stage, index);
            return;
        }
        // A ship that waits against it touches it anew.
        if (player.stage == &stage) std::erase(player.touching, index);
    }
    stage.passages[index] = passage;
    tell(passage == Passage::Closed ? EventKind::Closed : EventKind::Opened, stage, feature);
}

bool Game::State::answers(const Stage& stage, std::uint32_t index, std::string_view actorKind,
                          Vec2 normal) const {
    const Feature feature = stage[index];
    const bool isBarrier = feature.kind() == FeatureKind::Barrier;
    const bool isAgain =
        feature.kind() == FeatureKind::Switch && detail::lifetimeOf(feature) != Lifetime::Lasting;
    return detail::answersTo(feature, actorKind) && detail::facesSide(normal, recordOf(feature).rules.side) &&
           (isAgain || !stage.live[index].isSetOff) &&
           (!isBarrier || stage.passages[index] == Passage::Closed);
}

std::string_view Game::State::lackFor(const Feature& feature) const {
    const detail::Lock lock = detail::lockOf(feature);
    if (!lock.flag.empty() && !saved.flags.contains(lock.flag)) return lock.flag;
    return isOn(lock.signal) ? std::string_view() : lock.signal;
}

bool Game::State::setOff(Stage& stage, std::uint32_t index, std::string_view actorKind, Vec2 normal) {
    if (!answers(stage, index, actorKind, normal)) return false;
    const Feature feature = stage[index];
    const detail::RulesRecord& rules = recordOf(feature).rules;
    if (const std::string_view lack = lackFor(feature); !lack.empty()) {
        if (isSameName(actorKind, player.kind)) tell(EventKind::Locked, stage, feature, lack);
        return false;
    }
    switch (feature.kind()) {
        case FeatureKind::Portal: tell(EventKind::Portal, stage, feature, feature.style()); break;
        case FeatureKind::Shop: tell(EventKind::Shop, stage, feature); break;
        case FeatureKind::Switch: turnOn(stage, index); break;
        case FeatureKind::Checkpoint:
            saved.checkpointMap = stage.name;
            saved.checkpoint = feature.id();
            hasSailedToCheckpoint = true;
            tell(EventKind::Checkpoint, stage, feature);
            break;
        case FeatureKind::Pickup:
            stage.live[index].isSetOff = true;
            stage.saved->taken.emplace(feature.id());
            tell(EventKind::PickedUp, stage, feature,
                 feature.counter().empty() ? feature.grants() : feature.counter(),
                 static_cast<double>(rules.value));
            give(feature.grants(), feature.counter(), rules.value);
            break;
        case FeatureKind::Barrier:
            stage.live[index].isSetOff = true;
            if (detail::lifetimeOf(feature) == Lifetime::Lasting) stage.saved->opened.emplace(feature.id());
            if (rules.warning > 0) tell(EventKind::Warning, stage, feature, {}, rules.warning);
            schedule({&stage, index, Timer::Fall}, now + rules.warning);
            break;
        default: break;
    }
    return true;
}

void Game::State::turnOn(Stage& stage, std::uint32_t index) {
    const Feature feature = stage[index];
    if (!std::exchange(stage.live[index].isSetOff, true)) {
        tell(EventKind::Switched, stage, feature, feature.signal(), 1);
        send(feature.signal(), 1, &stage, index);
    }
    const Lifetime lifetime = detail::lifetimeOf(feature);
    if (lifetime == Lifetime::Timed)
        schedule({&stage, index, Timer::Return}, now + recordOf(feature).rules.returns);
    if (lifetime == Lifetime::Lasting) stage.saved->switches.emplace(feature.id(), feature.signal());
}

void Game::State::turnOff(Stage& stage, std::uint32_t index) {
    stage.live[index].isSetOff = false;
    tell(EventKind::Switched, stage, stage[index], stage[index].signal(), 0);
    send(stage[index].signal(), -1, &stage, index);
}

void Game::State::schedule(Timer timer, double at) {
    timer.stage->live[timer.feature].dueAt = at;
    if (at <= now) return run(timer, at);
    timers.emplace(at, timer);
}

bool Game::State::isOccupied(const Stage& stage, std::uint32_t index) const {
    const auto isIn = [&](const Actor& actor) {
        return actor.stage == &stage && isNear(stage.shape(index), actor.at, actor.radius);
    };
    return isIn(player) ||
           std::any_of(others.begin(), others.end(), [&](const auto& other) { return isIn(other.second); });
}

void Game::State::run(const Timer& timer, double at) {
    Stage& stage = *timer.stage;
    const std::uint32_t index = timer.feature;
    const Feature feature = stage[index];
    detail::Live& live = stage.live[index];
    if (live.dueAt != at || !live.isSetOff) return;
    if (timer.step == Timer::Fall) {
        if (recordOf(feature).rules.falling > 0)
            tell(EventKind::Falling, stage, feature, {}, recordOf(feature).rules.falling);
        schedule({&stage, index, Timer::Open}, at + recordOf(feature).rules.falling);
    } else if (timer.step == Timer::Open) {
        live.hasFallen = true;
        refresh(stage, index);
        if (detail::lifetimeOf(feature) == Lifetime::Timed)
            schedule({&stage, index, Timer::Return}, at + recordOf(feature).rules.returns);
    } else if (feature.kind() == FeatureKind::Switch) {
        turnOff(stage, index);
    } else {
        live = {};
        refresh(stage, index);
    }
}

}  // namespace landbake
