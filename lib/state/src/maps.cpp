// SPDX-License-Identifier: MIT
// Joining a save to the maps as they are now.
#include "game_state.hpp"
#include "save_json.hpp"
#include "towns.hpp"

namespace landbake {
namespace {

using detail::Stage;

bool isLastingSwitch(const Feature& feature) {
    return feature.kind() == FeatureKind::Switch && recordOf(feature).rules.isHeld == 0 &&
           recordOf(feature).rules.returns == 0;
}

bool wasSetOff(const Feature& feature, const SavedMap& saved) {
    if (feature.kind() == FeatureKind::Pickup) return saved.taken.contains(feature.id());
    if (feature.kind() == FeatureKind::Barrier)
        return recordOf(feature).rules.returns == 0 && saved.opened.contains(feature.id());
    return isLastingSwitch(feature) && saved.switches.contains(feature.id());
}

template <class List>
Names idsOf(const List& list) {
    Names ids;
    for (const auto item : list) ids.emplace(item.id());
    return ids;
}

struct OrphanFinder {
    const Stage& stage;
    std::vector<Orphan>& orphans;

    void check(bool isKnown, const char* list, const std::string& id) const {
        if (!isKnown) orphans.push_back({stage.name, list, id});
    }

    void findAmongFeatures() const {
        const SavedMap& saved = *stage.saved;
        for (const std::string& id : saved.taken)
            check(stage.find(id, FeatureKind::Pickup).has_value(), "taken", id);
        for (const std::string& id : saved.opened)
            check(stage.find(id, FeatureKind::Barrier).has_value(), "opened", id);
        for (const auto& [id, signal] : saved.switches) {
            const std::optional<Feature> found = stage.find(id, FeatureKind::Switch);
            check(found && isLastingSwitch(*found), "switches", id);
        }
        for (const auto& [id, sold] : saved.sold) {
            const std::optional<Feature> shop = stage.find(id, FeatureKind::Shop);
            const Names items = shop ? idsOf(shop->items()) : Names();
            for (const std::string& item : sold) check(items.contains(item), "sold", id + "/" + item);
        }
    }

    void findAmongPlaces() const {
        const World& world = *stage.world;
        const Names regions = idsOf(world.regions());
        for (const std::string& id : stage.saved->regions) check(regions.contains(id), "regions", id);
        const Names islands = idsOf(world.islands());
        for (const std::string& id : stage.saved->islands) check(islands.contains(id), "islands", id);
        for (const std::string& id : detail::islandsWithOrphans(stage)) check(false, "buildings", id);
    }
};

}  // namespace

void Game::State::releaseSwitches(Stage& stage) {
    for (const auto& [id, signal] : stage.saved->switches) {
        const std::optional<Feature> found = stage.find(id, FeatureKind::Switch);
        if (!found || isLastingSwitch(*found)) continue;
        send(signal, -1);
        if (isOn(signal)) continue;
        // On the maps that were added before, the signal has started movers.
        for (auto& [name, other] : stages) {
            for (const std::uint32_t index : other.listeners[signal]) other.live[index].startedAt = HUGE_VAL;
        }
    }
}

void Game::State::restoreFeature(Stage& stage, std::uint32_t index) {
    const Feature feature = stage[index];
    const bool isSetOff = stage.live[index].isSetOff = stage.live[index].hasFallen =
        wasSetOff(feature, *stage.saved);
    if (!feature.needs().empty()) stage.needers[std::string(feature.needs())].push_back(index);
    if (feature.kind() != FeatureKind::Switch && !feature.signal().empty())
        stage.listeners[std::string(feature.signal())].push_back(index);
    // A rebake may have given it another signal, or another flag to grant.
    if (feature.kind() == FeatureKind::Switch && isSetOff) {
        send(feature.signal(), 1);
        send(std::exchange(stage.saved->switches.find(feature.id())->second, feature.signal()), -1);
    }
    const auto grant = [&](std::string_view flag) {
        if (!flag.empty() && !saved.revoked.contains(flag)) setFlag(flag, true);
    };
    if (isSetOff) grant(feature.grants());
    const auto sold = stage.saved->sold.find(feature.id());
    for (const ShopItem item : feature.items()) {
        if (sold != stage.saved->sold.end() && sold->second.contains(item.id())) grant(item.grants());
    }
    refresh(stage, index);
}

Status Game::addMap(std::string_view name, const World& world) noexcept {
    State& state = *state_;
    const Status status = detail::guarded([&] {
        const std::string key = detail::checkedName(name);
        if (state.stages.contains(key)) return Status::BadArgument;
        const std::size_t count = world.features().size();
        Stage added{key,
                    &world,
                    &detail::tablesOf(world),
                    &state.saved.maps[key],
                    std::vector<detail::Live>(count),
                    std::vector<Passage>(count)};
        Stage& stage = state.stages.emplace(key, std::move(added)).first->second;
        state.isRestoring = true;
        state.releaseSwitches(stage);
        detail::restoreTowns(stage);
        for (std::uint32_t index = 0; index < count; ++index) state.restoreFeature(stage, index);
        state.restoreActors(stage);
        state.wakeWaiting();
        return Status::Ok;
    });
    state.isRestoring = false;
    return status;
}

Result<std::vector<Orphan>> Game::orphans() const noexcept {
    return detail::guarded([&] {
        Result<std::vector<Orphan>> all;
        const Saved& saved = state_->saved;
        for (const auto& [name, stage] : state_->stages) {
            const OrphanFinder finder{stage, all.value};
            finder.findAmongFeatures();
            finder.findAmongPlaces();
            if (isSameName(name, saved.checkpointMap))
                finder.check(stage.find(saved.checkpoint, FeatureKind::Checkpoint).has_value(), "checkpoint",
                             saved.checkpoint);
        }
        for (const auto& [name, map] : saved.maps) {
            if (!state_->stages.contains(name)) all.value.push_back({name, "maps", name});
        }
        return all;
    });
}

}  // namespace landbake
