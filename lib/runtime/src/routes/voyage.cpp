// SPDX-License-Identifier: MIT
#include "routes/voyage.hpp"

#include <landbake/detail/land.hpp>

#include "routes/width.hpp"

namespace landbake::detail {
namespace {

/// Most routes are found in fewer steps than this, by the forward front alone.
constexpr std::size_t stepsAlone = 1000;

Result<Point> pointOf(const Tables& tables, const RouteEnd& end) {
    if (const Vec2* point = std::get_if<Vec2>(&end.place)) {
        if (!isOnMap(*point)) return {.status = Status::BadPoint};
        return {toGrid(*point)};
    }
    const Harbor harbor = *std::get_if<Harbor>(&end.place);
    if (!belongsTo(harbor, tables)) return {.status = Status::UnknownCity};
    const std::optional<Vec2> spawn = harbor.spawn();
    if (!spawn) return {.status = Status::NoSpawnPoint};
    return {toGrid(*spawn)};
}

Shortcuts shortcutsFor(std::span<const double> listed, std::int64_t clearance, double distance) {
    Shortcuts shortcuts{.usesTangents = turningRadiusOf(clearance) <= widestBakedTurn(listed)};
    for (std::size_t i = 0; i < std::min<std::size_t>(listed.size(), 8); ++i) {
        if (toReach(listed[i]) == clearance) shortcuts.size = 1U << i;
    }
    // A listed ship's route is within 1% of the shortest. Its wider turns take little of that on a long way.
    // With no clearance a route is held to the very shortest, up to 25 km, past which that takes too long.
    const bool isLong =
        distance > (clearance == 0 ? 25e6 : 200 * std::max(static_cast<double>(clearance), 1e4));
    shortcuts.weight = shortcuts.size == 0 ? 1.02 : isLong ? 1.008 : 1;
    return shortcuts;
}

}  // namespace

void Voyage::reserveFor(const Water& water) {
    const std::size_t bends = std::min<std::size_t>(water.capes.size() + 256, 4096);
    forward_.reserve(bends);
    backward_.reserve(bends);
    chart_.reserve(256);
    berths_.reserve(256);
    cones_.reserve(256);
    path_.reserve(bends);
    points_.reserve(bends);
}

Status Voyage::checkIn(const Tables& tables, const RouteRequest& request) {
    const Result<Point> from = pointOf(tables, request.from);
    const Result<Point> to = pointOf(tables, request.to);
    if (!from || !to) return from ? to.status : from.status;
    if (request.clearance && !isAmount(*request.clearance)) return Status::BadAmount;
    from_ = *from;
    to_ = *to;
    course_.clearance = request.clearance.value_or(tables.clearances.empty() ? 0 : tables.clearances[0]);
    wantsNearest_ = request.nearest;
    measuresWidth_ = request.measuresWidth;
    return Status::Searching;
}

Status Voyage::begin(const Tables& tables, const RouteRequest& request, bool copiesMask) {
    course_ = {};
    allowance_.failure = Status::Ok;
    stage_ = Stage::SetOut;
    dry_ = nullptr;
    status_ = checkIn(tables, request);
    if (status_ != Status::Searching) return status_;
    Hindrances hindrances = Hindrances::of(tables, request.mask ? &*request.mask : nullptr);
    if (copiesMask) {
        passages_.assign(hindrances.passages);
        obstacles_.assign(hindrances.obstacles.all);
        obstacleBoxes_.assign(hindrances.obstacles.boxes);
        obstacleCorners_.assign(hindrances.obstacles.corners);
        hindrances.passages = passages_.span();
        hindrances.obstacles = {obstacles_.span(), obstacleBoxes_.span(), obstacleCorners_.span()};
    }
    const std::int64_t clearance = toReach(course_.clearance);
    if (allowance_.failure == Status::Ok) chart_.open(tables, hindrances, clearance, from_);
    shortcuts_ = shortcutsFor(tables.clearances, clearance, distance(from_, to_));
    if (allowance_.failure != Status::Ok) return status_ = allowance_.failure;
    return Status::Ok;
}

Result<Course> Voyage::advance(std::size_t steps) {
    for (; steps > 0 && status_ == Status::Searching; --steps) {
        step();
        if (allowance_.failure != Status::Ok) status_ = allowance_.failure;
    }
    if (status_ != Status::Ok) return {{{.clearance = course_.clearance}}, status_};
    return {course_};
}

void Voyage::step() {
    switch (stage_) {
        case Stage::SetOut: return setOut();
        case Stage::Search: return search();
        case Stage::FindBerth: return findBerth();
        case Stage::Probe: return probe();
    }
}

bool Voyage::isClear(Point from, Point to) const {
    return !isBlocked(chart_.land(), from, to, chart_.clearance()) &&
           !(chart_.isHindered() && firstObstruction(chart_.hindrances(), from, to, chart_.clearance()));
}

bool Voyage::isCheapest(const Leg& straight) {
    const double cost = chart_.costOf(straight);
    chart_.heedCheapTolls(cost);
    return cost <= chart_.leastCostOf(straight.length) + 1;
}

void Voyage::setOut() {
    const bool isGoalOnLand = isLand(chart_.land(), to_);
    if (isLand(chart_.land(), from_)) return void(status_ = Status::StartOnLand);
    if (isGoalOnLand && !wantsNearest_) return void(status_ = Status::GoalOnLand);
    chart_.aim(from_, to_);
    const Leg straight = Leg::between(inMillimetres(from_), inMillimetres(to_));
    const bool isGoalBarred =
        isGoalOnLand || (chart_.isHindered() && firstObstruction(chart_.hindrances(), to_, to_));
    if (from_ == to_ ? !isGoalBarred : isClear(from_, to_) && isCheapest(straight)) {
        path_.clear();
        if (path_.push(straight.from) && path_.push(inMillimetres(to_))) finish();
        return;
    }
    // A start within rounding of a barrier counts as in it, or its leg could go through.
    const bool isStartBarred = chart_.hindrances().anyNear(
        BoxRecord::round(from_, from_, 2),
        [&](const Hindrance& one) { return one.kind == Hindrance::Wall && isNear(one.shape, from_, 2); });
    const std::optional<MeshPoint> start =
        isStartBarred ? std::nullopt : wayOut(chart_, berths_, cones_, from_, true);
    if (!start) return void(status_ = Status::Unreachable);
    start_ = *start;
    const std::optional<MeshPoint> goal =
        isGoalBarred ? std::nullopt : wayOut(chart_, berths_, cones_, to_, false);
    if (!goal) return lookNearGoal();
    goal_ = *goal;
    setSail();
}

void Voyage::setSail() {
    shortcuts_.skipsPockets = true;
    chart_.aim(start_.at, goal_.at);
    steps_ = 0;
    if (start_.at != goal_.at) return beginSearch();
    path_.clear();
    if (path_.push(inMillimetres(start_.at)) && path_.push(inMillimetres(goal_.at))) joinEnds();
}

void Voyage::beginSearch() {
    stage_ = Stage::Search;
    if (steps_ < stepsAlone) return forward_.begin(Chart::Start, start_, goal_, shortcuts_, nullptr);
    forward_.begin(Chart::Start, start_, goal_, shortcuts_, &backward_);
    backward_.begin(Chart::Goal, goal_, start_, shortcuts_, &forward_);
}

/// A front alone fills the sea with bends for as long as it has not come upon the land round its goal. Two
/// fronts each learn of the land round their own end, and one that is shut in runs dry at once.
void Voyage::search() {
    const bool isAlone = steps_ < stepsAlone;
    const Front& finder =
        isAlone || forward_.meeting().cost <= backward_.meeting().cost ? forward_ : backward_;
    const double least = isAlone ? forward_.level() : (forward_.level() + backward_.level()) / 2;
    if (const double cost = finder.meeting().cost; cost < HUGE_VAL && cost <= least) {
        const bool isFinal = chart_.leastToll() < 1 || !chart_.heedCheapTolls(cost / shortcuts_.weight);
        return isFinal ? trace(finder) : beginSearch();
    }
    if (least == HUGE_VAL) return onDry(forward_.level() == HUGE_VAL ? forward_ : backward_);
    (isAlone || steps_ % 2 == 0 ? forward_ : backward_).step();
    const bool hasMetHindrance = chart_.postCount() > chart_.postOf(Chart::EndCount);
    const bool needsPockets = hasMetHindrance && std::exchange(shortcuts_.skipsPockets, false);
    if (++steps_ == stepsAlone || needsPockets) beginSearch();
}

void Voyage::onDry(Front& front) {
    // It must have been in every pocket to tell what lies in its water.
    if (wantsNearest_ && std::exchange(shortcuts_.skipsPockets, false)) return beginSearch();
    dry_ = &front;
    lookNearGoal();
    // A ship that is shut in would otherwise try every shore that lies nearer to its goal.
    if (wantsNearest_ && dry_ == &forward_) berths_.keepToWaterOf(start_);
}

void Voyage::lookNearGoal() {
    if (!wantsNearest_) return void(status_ = Status::Unreachable);
    if (!std::exchange(course_.endsShort, true)) berths_.begin(to_, false);
    stage_ = Stage::FindBerth;
}

void Voyage::findBerth() {
    if (berths_.reached() == HUGE_VAL) return void(status_ = Status::Unreachable);
    const std::optional<MeshPoint> berth = berths_.step();
    if (!berth) return;
    goal_ = *berth;
    if (dry_ != nullptr && goal_.at != start_.at) {
        stage_ = Stage::Probe;
        return dry_->aimAt(Chart::Probe, goal_);
    }
    setSail();
}

/// What the forward front comes to can be reached, and what the backward one comes to cannot.
void Voyage::probe() {
    const bool isFound = dry_->meeting().cost < HUGE_VAL;
    if (!isFound && dry_->level() < HUGE_VAL) return dry_->step();
    if (isFound != (dry_ == &forward_)) return lookNearGoal();
    dry_ = nullptr;
    setSail();
}

// The answer.

void Voyage::trace(const Front& finder) {
    const bool isForward = &finder == &forward_;
    const auto addTurn = [&](const Arc& arc) {
        if (arc.radius == 0) return void(path_.push(arc.centre));
        forEachCornerRound(
            arc, [&](const Arc& piece, Vec2 corner) { return isFine(piece, corner); },
            [&](Vec2 corner) { path_.push(corner); });
    };
    const Front::Meeting meeting = finder.meeting();
    path_.clear();
    finder.forEachTurnBefore(meeting.own, addTurn);
    path_.push(inMillimetres(isForward ? start_.at : goal_.at));
    std::reverse(path_.begin(), path_.end());
    if (const std::optional<Arc> turn = finder.turnOf(meeting)) {
        addTurn(*turn);
        (isForward ? backward_ : forward_).forEachTurnBefore(meeting.rivals, addTurn);
    }
    path_.push(inMillimetres(isForward ? goal_.at : start_.at));
    if (!isForward) std::reverse(path_.begin(), path_.end());
    if (allowance_.failure == Status::Ok) joinEnds();
}

/// Whether two straight pieces through a corner can stand in for a piece of an arc.
bool Voyage::isFine(const Arc& piece, Vec2 corner) const {
    const double spare = chart_.radius() - static_cast<double>(chart_.clearance()) - 1;
    if (length(corner - piece.centre) - piece.radius <= std::max(spare, 0.5)) return true;
    // Round a large circle that would take very many pieces, which only something nearby calls for.
    const std::array legs = {Leg::between(piece.pointAt(piece.first), corner),
                             Leg::between(corner, piece.pointAt(piece.last))};
    return std::none_of(legs.begin(), legs.end(), [&](const Leg& leg) {
        return chart_.anyStrokeNear(
            roundedPoint(leg.from), roundedPoint(leg.to()), chart_.radius(),
            [&](const Hindrance& one) { return one.kind != Hindrance::Toll; },
            [&](Stroke stroke, bool /*isLand*/) {
                stroke.reach = std::max(stroke.reach, 1.0);
                return stroke.blocks(leg);
            });
    });
}

void Voyage::joinEnds() {
    std::reverse(path_.begin(), path_.end());
    extend(from_, true);
    std::reverse(path_.begin(), path_.end());
    if (!course_.endsShort) extend(to_, false);
    finish();
}

/// Puts the ship's own end after its berth, or in its stead where that keeps the clearance: a berth has a
/// little more room than that.
void Voyage::extend(Point end, bool isStart) {
    if (roundedPoint(path_[path_.size() - 1]) == end) return;
    if (const Point next = roundedPoint(path_[path_.size() - 2]);
        isStart ? isClear(end, next) : isClear(next, end))
        path_.pop();
    path_.push(inMillimetres(end));
}

/// Rounds the path, and leaves out the points at which it does not turn.
void Voyage::finish() {
    Point last = roundedPoint(path_[0]);
    points_.clear();
    points_.push(toMetres(last));
    for (std::size_t i = 1; i < path_.size(); ++i) {
        const Point point = roundedPoint(path_[i]);
        if (i + 1 < path_.size() && onSegment(point, last, roundedPoint(path_[i + 1]))) continue;
        const Leg leg = Leg::between(inMillimetres(std::exchange(last, point)), inMillimetres(point));
        points_.push(toMetres(point));
        course_.length += leg.length;
        course_.cost += chart_.costOf(leg);
    }
    course_.points = points_.span();
    course_.length /= 1000;
    course_.cost /= 1000;
    if (measuresWidth_) course_.width = narrowestGapOn(chart_, path_.span()) / 1000;
    status_ = Status::Ok;
}

}  // namespace landbake::detail
