// SPDX-License-Identifier: MIT
#include <landbake/fleet.hpp>
#include <landbake/world.hpp>

#include "fleet/captain.hpp"
#include "fleet/handling.hpp"
#include "fleet/helm.hpp"
#include "fleet/pilot.hpp"

namespace landbake {

using namespace detail;

namespace {

/// An id is a slot, and above it a count of the ships that have had that slot.
constexpr std::uint32_t slotBits = 16, idMask = 0x7FFF'FFFF;
constexpr double longestUpdate = 60;

bool isMeasure(double value) { return value >= 1e-3 && value <= 1e4; }

bool isSound(const ShipSpec& spec) {
    const bool hasHull =
        spec.radius == 0 ? isMeasure(spec.length) && isMeasure(spec.beam) : isMeasure(spec.radius);
    return hasHull && isMeasure(spec.speed) && isMeasure(spec.acceleration) && isMeasure(spec.braking) &&
           isMeasure(spec.turnRadius);
}

std::optional<Vec2> directionOf(Vec2 heading) {
    const double larger = std::max(std::abs(heading.x), std::abs(heading.z));
    if (!std::isfinite(heading.x) || !std::isfinite(heading.z) || larger == 0) return std::nullopt;
    return unit(Vec2{heading.x / larger, heading.z / larger});
}

std::uint64_t digestOf(const Hindrances& hindrances) {
    std::uint64_t digest = hindrances.avoidsHazards ? 1 : 2;
    const auto mix = [&](auto value) { digest = Random{digest + static_cast<std::uint64_t>(value)}.next(); };
    for (const Passage passage : hindrances.passages) mix(passage);
    for (const PlacedObstacle& obstacle : hindrances.obstacles.all) {
        mix(std::bit_cast<std::uint64_t>(obstacle.bounds.min));
        mix(std::bit_cast<std::uint64_t>(obstacle.bounds.max));
        mix(std::bit_cast<std::uint64_t>(obstacle.cost));
    }
    for (const Point corner : hindrances.obstacles.corners) mix(std::bit_cast<std::uint64_t>(corner));
    return digest;
}

ShipActivity activityOf(const Ship& ship) {
    if (!ship.isSteered()) return ShipActivity::Unsteered;
    if (ship.order.kind == Order::Hold) return ShipActivity::Holding;
    if (!ship.isBound || ship.lane.isEmpty()) return ShipActivity::Planning;
    return ship.isWaiting ? ShipActivity::Waiting : ShipActivity::Sailing;
}

}  // namespace

struct Fleet::State : Allocated {
    Commons commons;
    Scene scene;
    Buffer<Ship> ships;  ///< By slot, with gaps.
    Buffer<Scene::Entry> fromWest;
    Buffer<std::uint32_t> freeSlots;
    std::size_t searchBudget = 1000;

    Ship* find(std::uint32_t id) {
        const std::size_t slot = id % mostShips;
        return slot < ships.size() && ships[slot].isInFleet && ships[slot].id == id ? &ships[slot] : nullptr;
    }

    Status order(std::uint32_t id, const Order& order) {
        Ship* ship = find(id);
        if (ship == nullptr) return Status::UnknownShip;
        if (order.pursues() && (order.other == id || find(order.other) == nullptr))
            return Status::UnknownShip;
        if (!isOnMap(order.point)) return Status::BadPoint;
        if (!isAmount(order.distance) || order.distance > farthest) return Status::BadAmount;
        if (!ship->order.asksTheSameAs(order)) Captain::giveOrder(*ship, order);
        return Status::Ok;
    }

    void survey(double seconds);
    void findRoutes(const Mask& mask);
    void steer(Ship& ship, double seconds);
};

/// Takes in the reports, and sets the scene.
void Fleet::State::survey(double seconds) {
    scene.now += seconds;
    scene.widestRoom = scene.fastestSpeed = scene.longestScale = scene.longestBeat = 0;
    for (Scene::Entry& entry : fromWest) {
        Ship& ship = ships[entry.slot];
        if (ship.reported) observe(ship, *std::exchange(ship.reported, std::nullopt), seconds);
        scene.widestRoom = std::max(scene.widestRoom, ship.build.passingRoom());
        scene.fastestSpeed = std::max(scene.fastestSpeed, ship.build.speed);
        scene.longestScale = std::max(scene.longestScale, ship.build.scale);
        scene.longestBeat = std::max(scene.longestBeat, ship.build.beat);
        entry.at = ship.motion.at;
    }
    // They are nearly in order from the last update.
    const auto isWestOf = [](const Scene::Entry& a, const Scene::Entry& b) { return a.at.x < b.at.x; };
    for (Scene::Entry* entry = fromWest.begin(); entry != fromWest.end(); ++entry) {
        if (entry != fromWest.begin() && isWestOf(*entry, entry[-1]))
            std::rotate(std::upper_bound(fromWest.begin(), entry, *entry, isWestOf), entry, entry + 1);
    }
    scene.ships = ships.span();
    scene.fromWest = fromWest.span();
}

void Fleet::State::findRoutes(const Mask& mask) {
    for (std::size_t steps = searchBudget;;) {
        const RouteQueue::Answer answer =
            commons.routes.advance({ships.begin(), ships.end()}, scene, mask, steps);
        if (answer.ship == nullptr) return;
        Captain(*answer.ship, scene, commons).takeRoute(answer);
    }
}

void Fleet::State::steer(Ship& ship, double seconds) {
    catchUp(ship, ship, seconds);
    if (scene.now >= ship.decidesAt) {
        Captain(ship, scene, commons).review(ship.order.pursues() ? find(ship.order.other) : nullptr);
        decide(ship, scene);
        // Ships that were added together drift apart in time, so that no update has all the work.
        ship.decidesAt = scene.now + ship.build.beat * (0.4 + 0.4 * commons.random.share());
    }
    ship.controls = helmOf(ship, ship);
}

Fleet::Fleet() noexcept = default;
Fleet::Fleet(Fleet&& other) noexcept = default;
Fleet& Fleet::operator=(Fleet&& other) noexcept = default;
Fleet::~Fleet() = default;

Result<Fleet> Fleet::create(const World& world, std::uint64_t seed) noexcept {
    Fleet fleet;
    const Tables& tables = tablesOf(world);
    if (!madeOnDemand(fleet.state_) || !fleet.state_->commons.routes.reserveFor(tables.water))
        return {.status = Status::OutOfMemory};
    fleet.state_->commons.random = {seed};
    fleet.state_->scene.tables = &tables;
    fleet.state_->scene.starboard = world.settings().handedness() == Handedness::Left ? -1 : 1;
    return {std::move(fleet)};
}

Result<std::uint32_t> Fleet::add(const ShipSpec& spec, Vec2 position, Vec2 heading) noexcept {
    State& state = *state_;
    const std::optional<Vec2> direction = directionOf(heading);
    if (!isSound(spec)) return {.status = Status::BadShip};
    if (!isOnMap(position)) return {.status = Status::BadPoint};
    if (!direction) return {.status = Status::BadHeading};
    if (state.freeSlots.empty()) {
        const std::size_t count = state.ships.size() + 1;
        if (count > mostShips) return {.status = Status::BadShip};
        if (!state.ships.makeRoom(1) || !state.fromWest.reserve(state.ships.capacity()) ||
            !state.freeSlots.reserve(state.ships.capacity()) ||
            !state.commons.events.reserve(3 * state.ships.capacity()) || !state.ships.growTo(count))
            return {.status = Status::OutOfMemory};
        state.ships[count - 1].id = static_cast<std::uint32_t>(count - 1);
        static_cast<void>(state.freeSlots.push(state.ships[count - 1].id));
    }
    Ship& ship = state.ships[state.freeSlots[state.freeSlots.size() - 1]];
    state.freeSlots.pop();
    ship.isInFleet = true;
    ship.build = Build::of(spec);
    ship.motion = {position, *direction};
    ship.turnRadius = spec.turnRadius;
    ship.lessons.reckoned = ship.motion;
    ship.track.points.fill(position);
    static_cast<void>(state.fromWest.push({position, ship.id % mostShips}));
    return {ship.id};
}

Status Fleet::remove(std::uint32_t ship) noexcept {
    Ship* found = state_->find(ship);
    if (found == nullptr) return Status::UnknownShip;
    *found = {};
    found->id = (ship + (1U << slotBits)) & idMask;
    const auto slot = static_cast<std::uint32_t>(ship % mostShips);
    Buffer<Scene::Entry>& entries = state_->fromWest;
    const Scene::Entry* entry = std::find_if(entries.begin(), entries.end(),
                                             [&](const Scene::Entry& one) { return one.slot == slot; });
    entries.erase(static_cast<std::size_t>(entry - entries.begin()), 1);
    static_cast<void>(state_->freeSlots.push(slot));
    return Status::Ok;
}

std::size_t Fleet::size() const noexcept { return state_->fromWest.size(); }

Status Fleet::sailTo(std::uint32_t ship, RouteEnd goal, std::optional<Vec2> heading) noexcept {
    Order order{Order::Sail};
    if (const Harbor* harbor = std::get_if<Harbor>(&goal.place)) {
        if (!belongsTo(*harbor, *state_->scene.tables)) return Status::UnknownCity;
        if (!harbor->spawn()) return Status::NoSpawnPoint;
        order.harbor = *harbor;
    }
    order.point =
        order.harbor.isEmpty() ? *std::get_if<Vec2>(&goal.place) : order.harbor.spawn().value_or(Vec2{});
    const std::optional<Vec2> direction = heading ? directionOf(*heading) : Vec2{};
    if (!direction) return Status::BadHeading;
    order.heading = *direction;
    return state_->order(ship, order);
}

Status Fleet::patrol(std::uint32_t ship, Harbor harbor) noexcept {
    if (!belongsTo(harbor, *state_->scene.tables)) return Status::UnknownCity;
    if (!harbor.spawn()) return Status::NoSpawnPoint;
    return state_->order(ship,
                         {.kind = Order::Patrol, .point = harbor.spawn().value_or(Vec2{}), .harbor = harbor});
}

Status Fleet::wander(std::uint32_t ship, Vec2 center, double radius) noexcept {
    return state_->order(ship, {.kind = Order::Wander, .point = center, .distance = radius});
}

Status Fleet::follow(std::uint32_t ship, std::uint32_t leader, double gap) noexcept {
    return state_->order(ship, {.kind = Order::Follow, .distance = gap, .other = leader});
}

Status Fleet::chase(std::uint32_t ship, std::uint32_t quarry, double range) noexcept {
    return state_->order(ship, {.kind = Order::Chase, .distance = range, .other = quarry});
}

Status Fleet::hold(std::uint32_t ship) noexcept { return state_->order(ship, {Order::Hold}); }

Status Fleet::release(std::uint32_t ship) noexcept { return state_->order(ship, {Order::None}); }

Status Fleet::report(std::uint32_t ship, const ShipPose& pose) noexcept {
    Ship* found = state_->find(ship);
    const std::optional<Vec2> heading = directionOf(pose.heading);
    if (found == nullptr) return Status::UnknownShip;
    if (!isOnMap(pose.position)) return Status::BadPoint;
    if (!heading) return Status::BadHeading;
    if (!isOnMap(pose.velocity)) return Status::BadAmount;
    found->reported = {pose.position, *heading, pose.velocity};
    return Status::Ok;
}

Result<std::span<const ShipEvent>> Fleet::update(double seconds, const Mask& mask) noexcept {
    State& state = *state_;
    if (!isAmount(seconds) || seconds > longestUpdate) return {.status = Status::BadAmount};
    state.commons.events.clear();
    state.scene.hindrances = Hindrances::of(*state.scene.tables, &mask);
    state.commons.seaDigest = digestOf(state.scene.hindrances);
    state.survey(seconds);
    state.findRoutes(mask);
    for (Ship& ship : state.ships) {
        if (ship.isInFleet && ship.isSteered()) state.steer(ship, seconds);
    }
    return {state.commons.events.span()};
}

Status Fleet::move(double seconds) noexcept {
    if (!isAmount(seconds) || seconds > longestUpdate) return Status::BadAmount;
    for (Ship& ship : state_->ships) {
        if (!ship.isInFleet || !ship.isSteered()) continue;
        if (ship.reported) observe(ship, *std::exchange(ship.reported, std::nullopt), 0);
        // This model has no current, whatever reports have taught the ship.
        ship.motion.speed += dot(std::exchange(ship.drift, {}), ship.motion.heading);
        const int parts =
            static_cast<int>(std::min(2 * seconds * ship.build.speed / ship.tightestTurn(), 1000.0)) + 1;
        for (int part = 0; part < parts; ++part)
            ship.motion = moved(ship.build, ship.motion, ship.controls, {}, seconds / parts);
        ship.motion.heading = unit(ship.motion.heading);
    }
    return Status::Ok;
}

Result<ShipState> Fleet::state(std::uint32_t ship) const noexcept {
    const Ship* found = state_->find(ship);
    if (found == nullptr) return {.status = Status::UnknownShip};
    const ShipPose pose =
        found->reported.value_or(ShipPose{found->motion.at, found->motion.heading, found->velocity()});
    if (!found->isSteered()) return {{pose, 0, 0, ShipActivity::Unsteered}};
    const double rudder =
        std::clamp(state_->scene.starboard * found->controls.bend * found->turnRadius, -1.0, 1.0);
    return {{pose, rudder, std::max(found->controls.speed / found->build.speed, -asternShare),
             activityOf(*found)}};
}

Status Fleet::setSearchBudget(std::size_t steps) noexcept {
    if (steps == 0) return Status::BadAmount;
    state_->searchBudget = steps;
    return Status::Ok;
}

}  // namespace landbake
