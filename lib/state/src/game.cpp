// SPDX-License-Identifier: MIT
#include <numbers>

#include <landbake/detail/gates.hpp>

#include "game_state.hpp"
#include "save_json.hpp"

namespace landbake {

using namespace detail;

namespace {

/// Twice the area of a shape, in square millimetres.
double sizeOf(const Shape& shape) {
    double size = 2 * std::numbers::pi * shape.radius * shape.radius;
    for (std::size_t i = 2; i < shape.polygon.size(); ++i)
        size += static_cast<double>(turn(shape.polygon[0], shape.polygon[i - 1], shape.polygon[i]));
    return size;
}

ShopItem itemOf(const Stage& stage, std::string_view shop, std::string_view id) {
    const std::optional<Feature> found = stage.find(shop, FeatureKind::Shop);
    if (!found) throw Refusal{Status::UnknownFeature};
    for (const ShopItem item : found->items()) {
        if (isSameName(item.id(), id)) return item;
    }
    throw Refusal{Status::UnknownItem};
}

}  // namespace

Stage& Game::State::stageNamed(std::string_view name) {
    const auto found = stages.find(name);
    if (found == stages.end()) throw Refusal{Status::UnknownMap};
    return found->second;
}

Stage& Game::State::here() const {
    if (player.stage == nullptr) throw Refusal{Status::NotStarted};
    return *player.stage;
}

Game::Game() noexcept = default;
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

Result<Game> Game::open(Saved saved) noexcept {
    return guarded([&] {
        toJsonText(saved);
        Game game;
        game.state_ = {std::make_unique<State>()};
        game.state_->saved = std::move(saved);
        for (const auto& [name, map] : game.state_->saved.maps) {
            for (const auto& [id, signal] : map.switches) game.state_->send(signal, 1);
        }
        return Result<Game>{std::move(game)};
    });
}

Status Game::move(Vec2 to, double radius) noexcept {
    State& state = *state_;
    return state.play([&] {
        const Point end = checkedPoint(to);
        state.here();
        state.player.radius = checkedReach(radius);
        state.saved.ship = {toMetres(state.player.radius), state.saved.ship.value_or(SavedShip()).room};
        if (const auto how = std::exchange(state.arrival, std::nullopt)) state.overlook(*how);
        if (!state.player.isDead) state.move(state.player, end);
    });
}

Status Game::hit(Vec2 from, Vec2 to, std::string_view actorKind) noexcept {
    return state_->play([&] {
        const Point start = checkedPoint(from);
        const Point end = checkedPoint(to);
        Stage& stage = state_->here();
        const auto wall = firstObstruction(*stage.tables, mask(), start, end);
        std::vector<Touch> struck;
        forEachFeatureNear(stage.atlas(), BoxRecord::round(start, end, hitSlack), [&](std::uint32_t index) {
            const auto entry = stage.record(index).rules.on == Trigger::Hit
                                   ? entryOf(stage.shape(index), start, end, hitSlack)
                                   : std::nullopt;
            if (entry && (!wall || entry->share <= wall->entry.share)) struck.push_back({*entry, index});
        });
        std::sort(struck.begin(), struck.end());
        for (const Touch& touch : struck) state_->setOff(stage, touch.feature, actorKind, touch.entry.normal);
    });
}

Status Game::use() noexcept {
    return guarded([&] {
        State& state = *state_;
        Stage& stage = state.here();
        const Actor& player = state.player;
        // At equal distance the smaller feature wins, or a lever within a shop could never be used.
        std::optional<std::tuple<double, double, std::uint32_t>> nearest;
        for (const std::uint32_t index : player.candidates) {
            const Shape shape = stage.shape(index);
            if (player.isDead || stage.record(index).rules.on != Trigger::Use ||
                !isTouching(player, index, player.at) ||
                !state.answers(stage, index, player.kind, outwardAt(shape, player.at)))
                continue;
            const std::tuple rank(distanceTo(shape, player.at), sizeOf(shape), index);
            nearest = std::min(rank, nearest.value_or(rank));
        }
        if (!nearest) return Status::None;
        const std::uint32_t index = std::get<std::uint32_t>(*nearest);
        const bool hasWorked =
            state.setOff(stage, index, player.kind, outwardAt(stage.shape(index), player.at));
        state.wakeWaiting();
        return hasWorked ? Status::Ok : Status::Locked;
    });
}

Status Game::advance(double seconds) noexcept {
    State& state = *state_;
    if (!isAmount(seconds) || !isAmount(state.now + seconds)) return Status::BadAmount;
    return attempt([&] {
        state.now += seconds;
        for (const auto& [stage, index] : std::exchange(state.heldOpen, {})) state.refresh(*stage, index);
        while (!state.timers.empty() && state.timers.begin()->first <= state.now) {
            const auto due = state.timers.extract(state.timers.begin());
            state.run(due.mapped(), due.key());
        }
        if (seconds == 0) return;
        state.harm(state.player, seconds);
        for (auto& [id, actor] : state.others) state.harm(actor, seconds);
    });
}

Status Game::canBuy(std::string_view shop, std::string_view item) const noexcept {
    return guarded([&] {
        const Stage& stage = state_->here();
        const ShopItem offer = itemOf(stage, shop, item);
        for (const std::string_view flag : {stage.world->feature(shop)->needs(), offer.needs()}) {
            if (!flag.empty() && !hasFlag(flag)) return Status::Locked;
        }
        const auto sold = stage.saved->sold.find(shop);
        if (offer.isOnce() && sold != stage.saved->sold.end() && sold->second.contains(item))
            return Status::SoldOut;
        return counter(offer.currency()) < offer.price() ? Status::CannotAfford : Status::Ok;
    });
}

Status Game::buy(std::string_view shop, std::string_view item) noexcept {
    if (const Status status = canBuy(shop, item); status != Status::Ok) return status;
    return state_->play([&] {
        Stage& stage = state_->here();
        const Feature seller = *stage.world->feature(shop);
        const ShopItem offer = itemOf(stage, shop, item);
        if (offer.isOnce()) stage.saved->sold[std::string(seller.id())].emplace(offer.id());
        state_->tell(EventKind::Bought, stage, seller, offer.id(), static_cast<double>(offer.price()));
        state_->give({}, offer.currency(), -offer.price());
        state_->give(offer.grants(), offer.counter(), offer.value());
    });
}

std::optional<Event> Game::nextEvent() noexcept {
    if (state_->events.empty()) return std::nullopt;
    std::optional<Event> event = std::move(state_->events.front());
    state_->events.pop_front();
    return event;
}

Mask Game::mask(bool avoidHazards) const noexcept {
    const Stage* stage = state_->player.stage;
    return {stage == nullptr ? std::span<const Passage>() : stage->passages, avoidHazards};
}

Result<Mask> Game::maskOf(std::string_view map, bool avoidHazards) const noexcept {
    if (map.empty()) return {mask(avoidHazards)};
    const auto found = state_->stages.find(map);
    if (found == state_->stages.end()) return {.status = Status::UnknownMap};
    return {{found->second.passages, avoidHazards}};
}

Result<MoverPose> Game::pose(std::string_view mover) const noexcept {
    const Stage* stage = state_->player.stage;
    if (stage == nullptr) return {.status = Status::NotStarted};
    const std::optional<Feature> found = stage->find(mover, FeatureKind::Mover);
    if (!found) return {.status = Status::UnknownFeature};
    return {found->poseAt(state_->now - stage->live[found->index()].startedAt)};
}

bool Game::isOn(std::string_view signal) const noexcept { return state_->isOn(signal); }

bool Game::hasFlag(std::string_view flag) const noexcept { return state_->saved.flags.contains(flag); }

std::int64_t Game::counter(std::string_view name) const noexcept {
    const auto found = state_->saved.counters.find(name);
    return found == state_->saved.counters.end() ? 0 : found->second;
}

Status Game::setFlag(std::string_view flag, bool isHeld) noexcept {
    return state_->play([&] { state_->setFlag(checkedName(flag), isHeld); });
}

Status Game::setCounter(std::string_view name, std::int64_t value) noexcept {
    return attempt([&] { state_->saved.counters[checkedName(name)] = value; });
}

Status Game::drop(std::string_view id, const Drop& pickup) noexcept {
    return attempt([&] {
        Drop checked{state_->stageNamed(pickup.map).name, toMetres(checkedPoint(pickup.position)),
                     toMetres(checkedReach(pickup.radius)), checkedName(pickup.counter), pickup.value};
        state_->saved.drops.insert_or_assign(checkedName(id), std::move(checked));
    });
}

Status Game::removeDrop(std::string_view id) noexcept {
    const auto found = state_->saved.drops.find(id);
    if (found == state_->saved.drops.end()) return Status::None;
    state_->saved.drops.erase(found);
    return Status::Ok;
}

Status Game::setGameValue(std::string_view json) noexcept {
    return attempt([&] { state_->saved.gameValue = checkedValue(json); });
}

const Saved& Game::saved() const noexcept { return state_->saved; }

}  // namespace landbake
