// SPDX-License-Identifier: MIT
#include "fleet/captain.hpp"

namespace landbake::detail {

// A game may move a goal in every frame, so a route that is on its way for the last one is still taken.
void Captain::giveOrder(Ship& ship, const Order& order) {
    if (order.kind != ship.order.kind || ship.refuge) {
        ship.decidesAt = 0;
        ship.haunt = ship.motion.at;
        ship.stay = {};
        RouteQueue::cancel(ship);
    }
    ship.order = order;
    ship.isBound = ship.hasBerth = false;
    ship.refuge = ship.pool = std::nullopt;
    ship.headway = {ship.headway.since};
    if (order.kind == Order::Hold || order.kind == Order::None) ship.leaveLane();
}

void Captain::tell(ShipNews news) {
    // Room for three for each ship was made when it was added.
    static_cast<void>(commons_.events.push({ship_.id, news}));
}

void Captain::giveUp() {
    if (ship_.order.kind != Order::Hold) tell(ShipNews::Unreachable);
    giveOrder(ship_, {Order::Hold});
}

void Captain::rest(Vec2 at) {
    giveOrder(ship_, {Order::Hold});
    ship_.goal = at;
    ship_.isBound = ship_.hasBerth = true;
    RouteQueue::cancel(ship_);
}

void Captain::setOut(Vec2 goal) {
    ship_.goal = goal;
    ship_.isBound = true;
    ship_.headway.left = HUGE_VAL;
    if (ship_.order.roams()) ship_.pool.reset();
    goBy(std::nullopt);
}

void Captain::goBy(std::optional<Vec2> refuge) {
    ship_.refuge = refuge;
    RouteQueue::cancel(ship_);
    commons_.routes.ask(ship_);
}

void Captain::takeRoute(const RouteQueue::Answer& answer) {
    if (answer.status == Status::Ok) {
        // A way that the sea has made longer is no loss of headway.
        const bool hasChanged = std::exchange(ship_.plannedSea, commons_.seaDigest) != commons_.seaDigest;
        const double before = ship_.lane.isEmpty() ? 0 : ship_.lane.leftFrom(ship_.place);
        ship_.checkedSea = 0;
        beginLane(answer.route, answer.exactMetres);
        if (hasChanged) ship_.headway.left += ship_.lane.leftFrom(ship_.place) - before;
        return;
    }
    if (!ship_.isBound) return;
    if (ship_.refuge) return goBy(std::nullopt);
    constexpr std::uint32_t mostWaypointsTried = 20;
    if (ship_.order.roams() && ++ship_.headway.setbacks < mostWaypointsTried) {
        ship_.isBound = false;
        return;
    }
    giveUp();
}

void Captain::beginLane(std::span<const Vec2> route, double exactMetres) {
    ship_.lane.begin(route, exactMetres);
    ship_.place = {};
    ship_.narrows.first = ship_.narrows.end = 0;
    ship_.plannedAt = scene_.now;
    ship_.decidesAt = 0;
    layLane();
}

void Captain::layLane() {
    const SeaRoom sea = scene_.seaRound(ship_);
    Lane& lane = ship_.lane;
    lane.extend(ship_.place.mark, {ship_.build, sea, ship_.caution(), scene_.starboard, scene_.widestRoom});
    ship_.place = lane.placeOf(ship_.motion.at, ship_.place.mark);
    ship_.stopsAt = lane.hasRunOut() ? lane.length() : HUGE_VAL;
}

bool Captain::isAtGoal() const {
    const Build& build = ship_.build;
    const bool isNearEnd = !ship_.lane.isEmpty() && ship_.lane.isWhole() && ship_.request == 0 &&
                           !ship_.refuge && ship_.lane.length() - ship_.place.along < build.scale;
    // One that cannot get quite there settles for less.
    const double tolerance = ship_.tolerance() * (1 + ship_.headway.setbacks);
    return isNearEnd && length(ship_.lane.last().at - ship_.motion.at) < tolerance;
}

/// Whether it has come to the end of an approach on a heading, but askew or to one side.
bool Captain::hasMissedApproach() const {
    constexpr double alignment = 0.985;  // 10 degrees.
    const Lane& lane = ship_.lane;
    if (lane.isEmpty() || !lane.endsExactly() || !lane.isWhole() || ship_.request != 0) return false;
    if (isAtGoal()) return dot(ship_.motion.heading, ship_.order.heading) < alignment;
    return lane.length() - ship_.place.along < 0.6 * ship_.tolerance();
}

void Captain::keepStation() {
    const Motion& motion = ship_.motion;
    if (!ship_.isBound) {
        const double run = std::copysign(ship_.build.stoppingDistance(motion.speed), motion.speed);
        return rest(motion.at + motion.heading * run);
    }
    if (isAtGoal()) return rest(ship_.goal);
    if (ship_.lane.isEmpty() &&
        length(motion.at - ship_.goal) > 1.5 * ship_.build.scale + ship_.build.stoppingDistance(motion.speed))
        commons_.routes.ask(ship_);
}

void Captain::sail() {
    const bool isNear = length(ship_.order.point - ship_.motion.at) < berthNotice * ship_.build.scale;
    if (!ship_.isBound && ship_.request != 0) return;
    if (!ship_.isBound || (isNear && !ship_.hasBerth)) {
        const std::optional<Vec2> berth = berthFor(ship_, scene_, isNear);
        if (!berth) return giveUp();
        const Lane& lane = ship_.lane;
        const bool isOnWay =
            !lane.isEmpty() && !lane.endsExactly() && length(*berth - ship_.goal) < ship_.tolerance() / 4;
        ship_.isBound = true;
        ship_.hasBerth = isNear;
        if (!isOnWay || ship_.order.heading != Vec2{}) setOut(*berth);
    }
    if (std::abs(ship_.motion.speed) > 0.3 * ship_.build.speed) return;
    if (hasMissedApproach()) {
        constexpr std::uint32_t mostRetries = 3;
        if (++ship_.order.retries > mostRetries) ship_.order.heading = {};
        return setOut(ship_.goal);
    }
    if (!isAtGoal()) return;
    tell(ShipNews::Arrived);
    rest(ship_.goal);
}

void Captain::roam() {
    const Build& build = ship_.build;
    const double near = build.waypointRange();
    noteStay();
    if (ship_.isBound && (ship_.request != 0 || ship_.refuge || length(ship_.goal - ship_.motion.at) > near))
        return;
    if (ship_.isBound) ship_.headway.setbacks = 0;
    ship_.haunt = ship_.haunt * 0.6 + ship_.motion.at * 0.4;
    if (const std::optional<Vec2> waypoint = waypointFor(ship_, scene_, commons_.random))
        return setOut(*waypoint);
    giveUp();
}

void Captain::pursue(const Ship& other) {
    const Build& build = ship_.build;
    const bool isChase = ship_.order.kind == Order::Chase;
    const Vec2 way = other.motion.at - ship_.motion.at;
    const double gap = std::max(ship_.order.distance, 0.3 * (build.scale + other.build.scale));
    // A chaser aims a little within its range, but never so far that its lane would run past a small quarry.
    // A follower is content a little outside its gap.
    const double inset = isChase ? std::min(ship_.tolerance(), gap / 3) : 0;
    const double excess = length(way) - build.reach() - other.build.reach() - gap + inset;
    if (excess < (isChase ? inset : ship_.tolerance()) && !std::exchange(ship_.order.hasArrived, true))
        tell(ShipNews::Arrived);
    if (ship_.refuge) return;

    const SeaRoom sea = scene_.seaRound(ship_);
    const Vec2 cutOff = other.motion.at + other.velocity() * (std::max(excess, 0.0) / (2 * build.speed));
    const Vec2 goal =
        isChase && sea.isClear(other.motion.at, cutOff, build.radius) ? cutOff : other.motion.at;
    if (excess < 6 * build.scale && sea.isClear(ship_.motion.at, goal, build.radius)) {
        joinTrackOf(other, goal, length(way) - excess - ship_.tolerance() / 2);
        ship_.stopsAt = std::min(ship_.place.along + excess + ship_.tolerance() / 2, ship_.stopsAt);
        ship_.stopSpeed = std::max(dot(other.velocity(), way) / (length(way) + 1e-9), 0.0);
    } else if (ship_.request == 0 &&
               (!ship_.isBound || length(goal - ship_.goal) > std::max(build.scale, length(way) / 8))) {
        setOut(goal);
    }
}

/// Lays a lane straight to a point of another ship's way, and on along that, to so far short of where it
/// ends.
void Captain::joinTrackOf(const Ship& other, Vec2 point, double shortfall) {
    const SeaRoom sea = scene_.seaRound(ship_);
    std::array<Vec2, 6> route{ship_.motion.at, point};
    std::size_t count = 2;
    for (; count < route.size(); ++count) {
        const double seconds = static_cast<double>(count) * 5 * ship_.build.beat;
        route[count] = other.isSteered() ? other.expectedAt(scene_.now + seconds)
                                         : other.motion.at + other.velocity() * seconds;
        if (!sea.isClear(route[count - 1], route[count], 0)) break;
    }
    for (; count > 1; --count) {
        const Vec2 leg = route[count - 1] - route[count - 2];
        shortfall -= length(leg);
        if (shortfall >= 0) continue;
        route[count - 1] = route[count - 2] - unit(leg) * shortfall;
        break;
    }
    RouteQueue::cancel(ship_);
    ship_.goal = point;
    ship_.isBound = true;
    ship_.headway.left = HUGE_VAL;
    beginLane(std::span(route).first(count), HUGE_VAL);
}

void Captain::review(const Ship* other) {
    ship_.stopSpeed = 0;
    sound();
    if (!ship_.lane.isEmpty()) layLane();
    if (ship_.order.pursues() && other == nullptr) giveUp();
    if (ship_.order.pursues()) pursue(*other);
    if (ship_.order.roams()) roam();
    if (ship_.order.kind == Order::Sail) sail();
    if (ship_.order.kind == Order::Hold) keepStation();
    if (ship_.lane.isEmpty()) return;
    heedSea();
    heedHeadway();
    heedNarrows();
}

}  // namespace landbake::detail
