#include "check/proof/helm.hpp"

namespace baker {
namespace {

using landbake::EventKind;
using landbake::Status;

/// Metres. Frames are short near the ends of a step, which is where races are decided. A long one would make
/// `Game` look at features from far and wide.
constexpr double shortestFrame = 0.05, longestFrame = 200;

/// The proof gives `Game` only what it has checked.
void insist(Status status) {
    if (status == Status::OutOfMemory) throw std::bad_alloc();
    if (isError(status))
        throw std::logic_error(std::string("the walkthrough was refused: ") + describe(status));
}

}  // namespace

Helm::Helm(const Network& network, std::span<const EditedWorld> worlds) : network_(network), worlds_(worlds) {
    begin();
    landbake::Names flags;
    for (const Network::Node& node : network.nodes) {
        flags.emplace(node.feature.needs());
        for (const ShopItem item : node.feature.items()) flags.emplace(item.needs());
    }
    for (const std::string& flag : flags) {
        if (!flag.empty() && network.gameGrants(flag)) take({.kind = Step::Grant, .name = flag});
    }
}

void Helm::begin() {
    landbake::Result<landbake::Game> opened = landbake::Game::open();
    insist(opened.status);
    game_ = std::move(opened.value);
    // `Game` goes by numbers here, since it would refuse some names that a file can have.
    for (std::size_t part = 0; part < worlds_.size(); ++part)
        insist(game_.addMap(std::to_string(part), *worlds_[part]));
    has_.assign(network_.goalCount(), false);
    noted_.clear();
    lastingSignals_.clear();
    firstOn_.clear();
    now_ = 0;
    work_ += network_.nodes.size();
    steps_.clear();
    arriveAt(network_.starts[0]);
    readEvents();
}

void Helm::arriveAt(std::size_t spawn) {
    part_ = network_.partOf(spawn_ = spawn);
    at_ = centreOf(network_[spawn]);
    steps_.push_back({.kind = steps_.empty() ? Step::Start : Step::Arrive,
                      .map = network_.parts[part_].name,
                      .id = network_.idOf(spawn),
                      .to = at_});
    insist(game_.arrive(std::to_string(part_), network_[spawn].id()).status);
    insist(game_.move(toMetres(at_), radius()));
    has_[spawn] = true;
}

void Helm::keepFirst(std::size_t count) {
    const Walkthrough steps = std::exchange(steps_, {});
    const std::vector<std::size_t> noted = std::exchange(noted_, {});
    begin();
    // A step adds those that tell what came of it.
    while (steps_.size() < count) {
        const Step& step = steps[steps_.size()];
        if (step.kind == Step::Have || step.kind == Step::Visit) {
            note(noted[noted_.size()]);
        } else {
            take(step);
        }
    }
}

void Helm::note(std::size_t goal) {
    if (has_[goal]) return;
    has_[goal] = true;
    noted_.push_back(goal);
    steps_.push_back({network_.isCity(goal) ? Step::Visit : Step::Have,
                      network_.parts[network_.partOf(goal)].name, network_.idOf(goal)});
}

std::optional<StepFailure> Helm::take(Step step) {
    step.map = network_.parts[part_].name;
    steps_.push_back(step);
    return play(step);
}

std::optional<StepFailure> Helm::play(const Step& step) {
    switch (step.kind) {
        case Step::Sail:
            return travel(step.to, distance(at_, step.to) / 1000 / network_.playerOn(part_).speed, false);
        case Step::Wait: return travel(at_, step.amount, false);
        case Step::Ride: return travel(step.to, step.amount, true);
        case Step::Board: return board(step);
        case Step::Buy: return buy(step);
        case Step::Grant: insist(game_.setFlag(step.name)); break;
        case Step::Earn:
            insist(game_.setCounter(step.name, game_.counter(step.name) + std::llround(step.amount)));
            break;
        case Step::Hit: insist(game_.hit(toMetres(at_), toMetres(step.to), step.name)); break;
        case Step::Use:
            if (game_.use() == Status::OutOfMemory) throw std::bad_alloc();
            break;
        case Step::Put:
        case Step::Remove: {
            const std::string actor = std::to_string(network_.ids[part_].at(step.id));
            insist(step.kind == Step::Put ? game_.putActor("", actor, step.name, toMetres(at_), radius())
                                          : game_.removeActor(actor));
            break;
        }
        default: break;
    }
    return readEvents(step.kind == Step::Put);
}

std::optional<StepFailure> Helm::travel(Point to, double seconds, bool isAboard) {
    if (!isOnMap(toMetres(to))) return StepFailure{};
    const Point from = at_;
    const double whole = std::max(distance(from, to) / 1000, shortestFrame);
    for (double done = 0; done < whole; ++work_) {
        const double frame = std::clamp(std::min(done, (whole - done) / 2), shortestFrame, longestFrame);
        const double next = std::min(done + frame, whole);
        const double time = seconds * (next - done) / whole;
        done = next;
        const Point end = toGrid(lerp(toMetres(from), toMetres(to), done / whole));
        if (const std::optional<StepFailure> failure = barrierOn(end, isAboard)) return failure;
        insist(game_.advance(time));
        now_ += time;
        if (const std::optional<StepFailure> failure = readEvents()) return failure;
        if (const std::optional<StepFailure> failure = barrierOn(end, isAboard)) return failure;
        insist(game_.move(toMetres(at_ = end), radius()));
        if (const std::optional<StepFailure> failure = readEvents()) return failure;
    }
    return std::nullopt;
}

/// `Game` leaves it to the game's physics to stop a ship at a barrier.
std::optional<StepFailure> Helm::barrierOn(Point to, bool isAboard) const {
    // To touch one feature, the ship may press a little into the margin of another.
    const std::int64_t width = isAboard ? 0 : std::max(toMillimetres(radius() * 0.97 - 0.05), 0);
    std::optional<StepFailure> failure;
    forEachFeatureNear(tablesOf(*worlds_[part_]).atlas, BoxRecord::round(at_, to, width),
                       [&](std::uint32_t index) {
                           const std::size_t node = network_.firstNodes[part_] + index;
                           if (!isSolidBarrier(network_[node]) || passageOf(node) != Passage::Closed) return;
                           const landbake::detail::Shape shape = shapeOf(network_[node]);
                           // A ship that was put beside it may move off.
                           if (entryOf(shape, at_, to, isNear(shape, at_, width) ? 0 : width))
                               failure = {StepFailure::Shut, node};
                       });
    return failure;
}

std::optional<StepFailure> Helm::board(const Step& step) {
    const std::size_t mover = network_.ids[part_].at(step.id);
    const double round = keysOf(network_[mover]).back().time;
    double wait = step.amount - (now_ - startOf(mover));
    if (wait < 0 && !goesOnce(network_[mover])) wait = std::fmod(wait, round) + round;
    if (wait < 0 || wait == HUGE_VAL) return StepFailure{StepFailure::Missed, mover};
    return travel(at_, wait, false);
}

std::optional<StepFailure> Helm::buy(const Step& step) {
    for (std::int64_t i = 0; i < std::llround(step.amount); ++i, ++work_) {
        const Status status = game_.buy(step.id, step.name);
        if (status == Status::OutOfMemory) throw std::bad_alloc();
        if (status != Status::Ok) return StepFailure{StepFailure::Failed, network_.ids[part_].at(step.id)};
    }
    return readEvents();
}

/// `isLeft` says that they come from an actor that is left where it is.
std::optional<StepFailure> Helm::readEvents(bool isLeft) {
    std::optional<StepFailure> failure;
    while (const std::optional<landbake::Event> event = game_.nextEvent()) {
        if (event->kind <= EventKind::IslandDiscovered) continue;
        const std::size_t node = network_.ids[std::stoul(event->map)].at(event->id);
        read(*event, node, isLeft);
        if (event->kind == EventKind::Killed) return StepFailure{StepFailure::Killed, node};
        if (event->kind != EventKind::Portal) continue;
        failure = {StepFailure::Carried, node};
        arriveAt(network_.targetOf(node).value());
    }
    return failure;
}

void Helm::read(const landbake::Event& event, std::size_t node, bool isLeft) {
    const Feature feature = network_[node];
    switch (event.kind) {
        case EventKind::Portal:
        case EventKind::Checkpoint:
        case EventKind::PickedUp:
        case EventKind::Shop: return note(node);
        case EventKind::SignalOn: firstOn_.try_emplace(event.name, now_); return;
        case EventKind::SignalOff: lastingSignals_.erase(event.name); return;
        case EventKind::Opened:
            if (!isGoal(feature)) return;
            if (feature.rules().returns > 0 || settledPassageOf(node) != Passage::Closed) note(node);
            return;
        case EventKind::Switched:
            if (event.amount == 0) return;
            // A plate that needs an actor left on it is not done with when the player sails across it.
            if (feature.rules().isHeld != 0 && !network_.isFleeting(node) && !isLeft) return;
            if (!network_.isFleeting(node)) lastingSignals_.emplace(feature.signal());
            return note(node);
        default: return;
    }
}

double Helm::startOf(std::size_t mover) const {
    if (!hearsSignal(network_[mover])) return 0;
    const auto first = firstOn_.find(network_[mover].signal());
    return first == firstOn_.end() ? HUGE_VAL : first->second;
}

Passage Helm::passageOf(std::size_t node) const {
    const std::size_t part = network_.partOf(node);
    return (part == part_ ? game_.mask() : *game_.maskOf(std::to_string(part)))
        .passages[network_.indexOf(node)];
}

Passage Helm::settledPassageOf(std::size_t node, bool isSetOff, bool signalIsOn) const {
    const Feature fence = network_[node];
    const bool isBroken =
        hasTrigger(fence) &&
        game_.saved().maps.at(std::to_string(network_.partOf(node))).opened.contains(fence.id());
    return network_[node].passage(isSetOff || isBroken, signalIsOn || isOnForGood(fence.signal()),
                                  game_.hasFlag(fence.needs()));
}

}  // namespace baker
