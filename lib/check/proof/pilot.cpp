#include "check/proof/pilot.hpp"

namespace baker {
namespace {

using landbake::detail::MoverKey;

/// Seconds, for the rounding of a sum of frames.
constexpr double moment = 0.001;

}  // namespace

Pilot::Pilot(const Network& network, Layout& layout, Helm& helm)
    : network_(network), layout_(layout), helm_(helm) {
    for (const WorldPart& part : network.parts)
        passages_.emplace_back(part.features().size(), Passage::Closed);
    findPlaceAtSpawn();
}

void Pilot::findPlaceAtSpawn() {
    const MeshPoint berth = layout_.berths[helm_.spawn()].value();
    reached_ = place_ = {helm_.part(), noNode, berth.triangle, berth.at};
}

bool Pilot::follow(const Course& course, Bans& bans) {
    for (const auto& [node, timers] : std::exchange(entered_, {}))
        passages_[network_.partOf(node)][network_.indexOf(node)] = Passage::Closed;
    race_.reset();
    reached_ = place_;
    for (const Move& move : course.moves) {
        const bool isLast = &move == &course.moves.back();
        if (make(move) && (!isLast || reached_.mover != noNode || sailTo({reached_.at, reached_.index})))
            continue;
        ban(move, bans);
        return false;
    }
    return true;
}

void Pilot::ban(const Move& move, Bans& bans) const {
    const auto entered = entered_.find(failure_.node);
    if (entered != entered_.end() && failure_.kind != StepFailure::Failed) {
        bans.fences.insert(*entered);
    } else if (move.stand != nullptr) {
        bans.stands.insert(move.stand);
    } else if (const ShipPosition& aboard = move.kind == Move::Board ? move.to : reached_;
               aboard.mover != noNode) {
        bans.calls.insert(&layout_.calls[aboard.mover][aboard.index]);
    }
}

bool Pilot::fail(StepFailure failure) {
    failure_ = failure;
    return false;
}

bool Pilot::take(const Step& step) {
    const std::optional<StepFailure> failure = helm_.take(step);
    if (failure && failure->kind == StepFailure::Carried) findPlaceAtSpawn();
    return !failure || fail(*failure);
}

bool Pilot::make(const Move& move) {
    switch (move.kind) {
        case Move::Stay: return true;
        case Move::Cross: return cross(move);
        case Move::SetOff: return setOff(move);
        case Move::Moor:
            if (!sailTo({move.to.at, move.to.index})) return false;
            helm_.note(move.node);
            return true;
        case Move::Board: {
            const MoverCall& call = layout_.calls[move.to.mover][move.to.index];
            if (!sailTo({call.spot, call.index}) ||
                !take({.kind = Step::Board, .id = network_.idOf(move.to.mover), .amount = call.time}))
                return false;
            reached_ = place_ = move.to;
            return true;
        }
        case Move::Ride:
            if (const MoverCall& call = layout_.calls[reached_.mover][reached_.index];
                call.kind == MoverCall::Gate)
                entered_[network_.firstNodes[reached_.part] + call.index] = move.timers;
            reached_ = move.to;
            return true;
        case Move::Land:
            if (!rideTo(reached_)) return false;
            reached_ = place_ = move.to;
            return true;
    }
    return false;
}

/// The ship makes straight for each place where it comes to, or gets clear of, what is open only for a while.
bool Pilot::cross(const Move& move) {
    const Rooms& rooms = layout_.roomsOn(move.to.part);
    const Rooms::Side in{move.to.index, move.side};
    const std::size_t first = network_.firstNodes[move.to.part];
    const auto isTimed = [&](const std::pair<std::uint32_t, GateRecord::Kind>& gate) {
        return gate.second == GateRecord::Margin &&
               helm_.settledPassageOf(first + gate.first) == Passage::Closed;
    };
    const Rooms::Gates gates = rooms.gatesInto(in);
    for (const auto& [index, kind] : gates) {
        passages_[move.to.part][index] = isOneWay(network_[first + index]) ? Passage::OneWay : Passage::Open;
        if (kind == GateRecord::Margin || !entered_.contains(first + index))
            entered_[first + index] = move.timers;
    }
    reached_ = move.to;
    if (std::ranges::none_of(gates, isTimed) &&
        std::ranges::none_of(rooms.gatesInto(rooms.opposite(in)), isTimed))
        return true;
    if (!sailTo({move.to.at, move.to.index})) return false;
    for (const auto& gate : gates) {
        const std::size_t node = first + gate.first;
        if (!isTimed(gate)) continue;
        if (helm_.passageOf(node) == Passage::Closed) return fail({StepFailure::Shut, node});
        if (isGoal(network_[node])) helm_.note(node);
    }
    return true;
}

bool Pilot::sailStraightTo(Point point) {
    return point == helm_.position() || take({.kind = Step::Sail, .to = point});
}

bool Pilot::sailTo(MeshPoint berth) {
    const std::vector<Point> way = layout_.surveys[place_.part]->router.wayBetween(
        {place_.at, place_.index}, berth, passages_[place_.part]);
    if (way.empty()) return fail({});
    if (!std::ranges::all_of(way, [&](Point point) { return sailStraightTo(point); })) return false;
    reached_ = place_ = {place_.part, noNode, berth.triangle, berth.at};
    return true;
}

/// The ship crosses the deck at an even pace, from its spot at one call to its spot at the other.
bool Pilot::rideTo(const ShipPosition& place) {
    const std::span<const MoverKey> keys = keysOf(network_[place.mover]);
    const Feature mover = network_[place.mover];
    const MoverCall& first = layout_.calls[place.mover][place_.index];
    const MoverCall& last = layout_.calls[place.mover][place.index];
    const double end = last.time + (place.index < place_.index ? keys.back().time : 0);
    const Vec2 fromCentre = toMetres(first.spot) - mover.poseAt(first.time).position;
    const Vec2 toCentre = toMetres(last.spot) - mover.poseAt(last.time).position;
    if (length(toCentre - fromCentre) > (end - first.time) * network_.playerOn(place.part).speed + 0.01)
        return fail({StepFailure::Missed, place.mover});
    double time = first.time;
    const auto rideUntil = [&](double next, Point to) {
        return next <= time || take({.kind = Step::Ride,
                                     .id = network_.idOf(place.mover),
                                     .to = to,
                                     .amount = next - std::exchange(time, next)});
    };
    for (const double lap : {0.0, keys.back().time}) {
        for (const MoverKey& key : keys) {
            const double next = lap + key.time;
            if (next <= time || next >= end) continue;
            if (!rideUntil(next, key.at + toGrid(lerp(fromCentre, toCentre,
                                                      (next - first.time) / (end - first.time)))))
                return false;
        }
    }
    if (!rideUntil(end, last.spot)) return false;
    place_ = place;
    return true;
}

bool Pilot::setOff(const Move& move) {
    const Feature feature = network_[move.node];
    const bool isAboard = move.stand == nullptr;
    bool isDone = isAboard ? rideTo(reached_) : sailTo(move.stand->berth);
    // One that is about to come back cannot be set off until it has.
    if (isDone && !isAboard && isSolidBarrier(feature) && network_.isFleeting(move.node) &&
        helm_.passageOf(move.node) != Passage::Closed)
        isDone = take({.kind = Step::Wait, .amount = feature.rules().returns + moment});
    isDone = isDone && trigger(move.node, isAboard);
    if (feature.kind() == FeatureKind::Portal)
        return isDone ? fail({StepFailure::Failed, move.node})
                      : failure_.kind == StepFailure::Carried && failure_.node == move.node;
    if (!isDone) return false;
    const double delay = feature.rules().warning + feature.rules().falling;
    if (!race_ && feature.rules().returns > 0)
        race_ = {place_, helm_.now() + delay + feature.rules().returns};
    // A passenger cannot stop for it.
    if (delay > 0 && !isAboard && !take({.kind = Step::Wait, .amount = delay + moment})) return false;
    return hasWorked(move.node) || fail({StepFailure::Failed, move.node});
}

bool Pilot::hasWorked(std::size_t node) const {
    if (isSolidBarrier(network_[node])) return helm_.passageOf(node) != Passage::Closed;
    return helm_.has(node) && (!sendsSignal(network_[node]) || helm_.game().isOn(network_[node].signal()));
}

bool Pilot::trigger(std::size_t node, bool isAboard) {
    const Feature feature = network_[node];
    const std::int64_t range = layout_.roomsOn(place_.part).rangeOf(network_.indexOf(node));
    const std::string id = network_.idOf(node);
    const std::string actor(network_.actorFor(node));
    const Point berth = helm_.position();
    const double gap = distanceTo(shapeOf(feature), berth);
    const auto pointAtGap = [&](std::int64_t wanted) {
        return toGrid(toMetres(berth) +
                      outwardAt(shapeOf(feature), berth) * ((static_cast<double>(wanted) - gap) / 1000));
    };
    const bool isByShip = feature.rules().on == Trigger::Touch && actor == landbake::detail::playerKind;
    // A timer starts when a touch begins.
    const bool mustTouchAnew =
        isByShip && !isAboard && gap <= static_cast<double>(range) &&
        (feature.rules().returns > 0 || feature.kind() == FeatureKind::Portal || !hasWorked(node)) &&
        isOnRim(layout_.roomsOn(place_.part), network_.indexOf(node), berth);
    if (mustTouchAnew && !sailStraightTo(pointAtGap(range + touchDepth / 2))) return false;
    const bool isOutOfRange = !isAboard && gap > static_cast<double>(range);
    if (!sailStraightTo(isOutOfRange ? pointAtGap(std::max<std::int64_t>(range - touchDepth, 0)) : berth))
        return false;

    if (feature.rules().on == Trigger::Use && !take({.kind = Step::Use, .id = id})) return false;
    if (feature.rules().on == Trigger::Hit &&
        !take({.kind = Step::Hit, .id = id, .name = actor, .to = gap == 0 ? berth : pointAtGap(0)}))
        return false;
    if (feature.rules().on == Trigger::Touch && !isByShip) {
        if (!take({.kind = Step::Put, .id = id, .name = actor, .to = helm_.position()})) return false;
        if (feature.rules().isHeld == 0 && !take({.kind = Step::Remove, .id = id})) return false;
    }
    return sailStraightTo(berth);
}

}  // namespace baker
