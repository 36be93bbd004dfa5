#include "inspect/sail/dispatcher.hpp"

#include "base/files.hpp"
#include "inspect/sail/hull.hpp"
#include "inspect/sail/launch.hpp"

namespace baker {
namespace {

constexpr std::size_t roleCount = 3;

/// Work that spans less than this would count as being stuck.
double leastSpanOfWork(const landbake::ShipSpec& spec) { return 2 * stuckTurnRadii * spec.turnRadius; }

double patrolRadiusOf(const landbake::ShipSpec& spec) { return std::max(200.0, leastSpanOfWork(spec)); }
double rovingRadiusOf(const landbake::ShipSpec& spec) { return 2 * patrolRadiusOf(spec); }

/// A ship that turns near the limit may cross it.
Vec2 withinMapLimit(Vec2 point) {
    const double limit = toMetres(landbake::detail::mapLimit);
    return {std::clamp(point.x, -limit, limit), std::clamp(point.z, -limit, limit)};
}

/// The longer side of the box round its water.
double spanOf(landbake::PatrolGrid grid) {
    Box cells;
    for (std::size_t j = 0; j < grid.rows(); ++j) {
        for (std::size_t i = 0; i < grid.columns(); ++i) {
            if (grid.isOpen(i, j)) cells = cells.with(Vec2{static_cast<double>(i), static_cast<double>(j)});
        }
    }
    return cells.isEmpty() ? 0 : std::max(cells.size().x, cells.size().z) * grid.cellSize();
}

}  // namespace

void requireOk(landbake::Status status) {
    if (status == landbake::Status::OutOfMemory) throw std::bad_alloc();
    if (status != landbake::Status::Ok) throw InputError(describe(status));
}

Dispatcher::Dispatcher(const landbake::World& world, landbake::Fleet& fleet, Trial& trial)
    // The fleet draws from the seed itself, and the two must not keep in step.
    : world_(world), fleet_(fleet), trial_(trial), random_{landbake::Random{trial.options.seed}.next()} {
    surveyPorts();
    launchShips();
    for (std::uint32_t ship = 0; ship < trial_.ships.size(); ++ship) {
        switch (trial_.ships[ship].role) {
            case ShipRole::Trader: trade(ship, 0); break;
            case ShipRole::Patrol: patrol(ship); break;
            case ShipRole::Rover: rove(ship); break;
        }
    }
}

void Dispatcher::surveyPorts() {
    trial_.ports = trialPortsOf(world_, trial_.sizes, trial_.options.ships, random_);
    if (trial_.ports.empty())
        throw InputError("the map has no harbour, and no water that is wide enough for a port");
    for (const landbake::ShipSpec& spec : trial_.sizes)
        openPorts_.push_back(portsOpenTo(spec, world_, trial_.ports));
    for (std::size_t port = 0; port < trial_.ports.size(); ++port) {
        for (std::size_t size = 0; size < trial_.sizes.size(); ++size) {
            if (!std::ranges::binary_search(openPorts_[size], port)) trial_.shutPorts.push_back({port, size});
        }
    }
}

void Dispatcher::launchShips() {
    Launcher launcher(world_, random_);
    const std::size_t sizes = trial_.sizes.size();
    // Roles and sizes both take turns. Where their counts share a factor, sizes slip a turn after each round,
    // so that every pair comes up.
    const std::size_t round = sizes % roleCount == 0 ? sizes : SIZE_MAX;
    for (std::size_t i = 0; i < trial_.options.ships; ++i) {
        const std::size_t size = (i + i / round) % sizes;
        const landbake::ShipSpec& spec = trial_.sizes[size];
        const std::vector<std::size_t>& open = openPorts_[size];
        const auto role = static_cast<ShipRole>(i % roleCount);
        const std::uint64_t draw = random_.next();
        const std::size_t home = open.empty() ? draw % trial_.ports.size() : open[draw % open.size()];
        const double range = role == ShipRole::Rover ? 2.5 * rovingRadiusOf(spec) : patrolRadiusOf(spec);
        const auto [pose, reachesHome] = launcher.launch(spec, trial_.ports[home].at, range);
        requireOk(fleet_.add(spec, pose.position, pose.heading).status);
        trial_.ships.push_back({reachesHome && !open.empty() ? role : ShipRole::Rover, size});
        errands_.push_back({.from = home, .to = home});
    }
}

void Dispatcher::trade(std::uint32_t ship, double time) {
    // On a large map, a trader that chose from all ports would never arrive.
    constexpr double mostSeconds = 1800;
    Errand& errand = errands_[ship];
    const landbake::ShipSpec& spec = specOf(ship);
    const Vec2 at = placeOf(ship);
    const auto distanceTo = [&](std::size_t port) {
        return length(trial_.ports[port].at - trial_.ports[errand.from].at);
    };
    std::vector<std::size_t> choices = openPorts_[trial_.ships[ship].size];
    std::erase_if(choices, [&](std::size_t port) {
        return distanceTo(port) < leastSpanOfWork(spec) || std::ranges::count(errand.refused, port) > 0;
    });
    if (choices.empty()) return rove(ship);
    const double farthest =
        std::max(mostSeconds * spec.speed, distanceTo(std::ranges::min(choices, {}, distanceTo)));
    std::erase_if(choices, [&](std::size_t port) { return distanceTo(port) > farthest; });

    errand.to = choices[random_.next() % choices.size()];
    errand.start = at;
    errand.startTime = time;
    const TrialPort& port = trial_.ports[errand.to];
    requireOk(port.harbor.isEmpty() ? fleet_.sailTo(ship, port.at) : fleet_.sailTo(ship, port.harbor));
}

void Dispatcher::patrol(std::uint32_t ship) {
    const TrialPort& port = trial_.ports[errands_[ship].to];
    const landbake::ShipSpec& spec = specOf(ship);
    const bool hasWater = !port.harbor.isEmpty() &&
                          spanOf(port.harbor.patrol()) >= leastSpanOfWork(spec) + 2 * hullReachOf(spec);
    requireOk(hasWater ? fleet_.patrol(ship, port.harbor)
                       : fleet_.wander(ship, port.at, patrolRadiusOf(spec)));
}

void Dispatcher::rove(std::uint32_t ship) {
    trial_.ships[ship].role = ShipRole::Rover;
    requireOk(fleet_.wander(ship, withinMapLimit(placeOf(ship)), rovingRadiusOf(specOf(ship))));
}

void Dispatcher::noteTrip(std::uint32_t ship, double time) {
    const Errand& errand = errands_[ship];
    const landbake::ShipSpec& spec = specOf(ship);
    const Vec2 at = placeOf(ship);
    const auto shortest = world_.route(scratch_, trialMask, errand.start, at, hullRadiusOf(spec));
    // One that started at the door of its goal has made no trip.
    if (!shortest || shortest->length < spec.turnRadius) return;
    trial_.trips.push_back(
        {ship, errand.from, errand.to, time, at, time - errand.startTime, shortest->length / spec.speed});
}

void Dispatcher::noteRefusal(std::uint32_t ship, double time) {
    const ShutPort shut{errands_[ship].to, trial_.ships[ship].size, time};
    errands_[ship].refused.push_back(shut.port);
    const auto isSame = [&](const ShutPort& other) {
        return other.port == shut.port && other.size == shut.size;
    };
    if (std::ranges::none_of(trial_.shutPorts, isSame)) trial_.shutPorts.push_back(shut);
}

void Dispatcher::answer(landbake::ShipEvent event, double time) {
    if (event.news == landbake::ShipNews::Stuck) return;
    // Only a trader arrives. Any other has found no water for its work.
    if (trial_.ships[event.ship].role != ShipRole::Trader) return rove(event.ship);
    if (event.news == landbake::ShipNews::Arrived) {
        noteTrip(event.ship, time);
        errands_[event.ship].from = errands_[event.ship].to;
    } else {
        noteRefusal(event.ship, time);
    }
    trade(event.ship, time);
}

}  // namespace baker
