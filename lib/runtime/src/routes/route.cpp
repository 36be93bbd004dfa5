// SPDX-License-Identifier: MIT
#include <landbake/detail/land.hpp>

#include <landbake/detail/search.hpp>
#include "contents.hpp"
#include "routes/surroundings.hpp"

namespace landbake {

using namespace detail;

namespace {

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

std::optional<std::size_t> sizeFor(std::span<const double> baked, std::optional<double> asked) {
    if (!asked) return baked.empty() ? std::nullopt : std::optional<std::size_t>(0);
    std::optional<std::size_t> least;
    for (std::size_t i = 0; i < baked.size(); ++i) {
        if (baked[i] >= *asked && (!least || baked[i] < baked[*least])) least = i;
    }
    return least;
}

/// Leaves a route in `work.path`. With gates, the water is a gated one.
struct Plotter {
    const Land& land;
    const Water& water;
    std::int64_t clearance;
    Workspace& work;
    const Gates* gates = nullptr;

    bool isBarred(Point from, Point to, std::int64_t room) const {
        return gates != nullptr && firstObstruction(gates->tables, gates->mask, from, to, room);
    }
    bool isClear(Point from, Point to) const {
        return !isBlocked(land, from, to, clearance) && !isBarred(from, to, clearance);
    }

    /// Puts the ship's own end after the place where the path leaves the water, or in its stead where that
    /// keeps the clearance: walls stand a little beyond it, and an end just inside one needs no leg of its
    /// own.
    bool extend(Point end, bool isStart) const {
        Buffer<Point>& path = work.path;
        if (path[path.size() - 1] == end) return true;
        if (const Point next = path[path.size() - 2]; isStart ? isClear(end, next) : isClear(next, end))
            path.pop();
        return path.push(end);
    }

    Status plot(Point from, Point to) const {
        if (isLand(land, from)) return Status::StartOnLand;
        if (isLand(land, to)) return Status::GoalOnLand;
        if (from == to ? !isBarred(from, to, 0) : isClear(from, to)) {
            work.path.clear();
            return work.path.push(from) && work.path.push(to) ? Status::Ok : Status::OutOfMemory;
        }
        // The way out of a barrier is never barred, so a start in one, or within rounding of it, would pass
        // through. A ship may leave a hazard.
        if (gates != nullptr &&
            (firstObstruction(gates->tables, {gates->mask.passages}, from, from, 2) || isBarred(to, to, 0)))
            return Status::Unreachable;
        const std::optional<MeshPoint> start = snapToWater(from);
        const std::optional<MeshPoint> goal = start ? snapToWater(to) : std::nullopt;
        if (!goal || !areEndLegsAllowed(from, start->at, goal->at, to)) return Status::Unreachable;
        const Status status = gates == nullptr ? findPath(water, *start, *goal, work)
                                               : findPath(water, *gates, *start, *goal, work);
        if (status != Status::Ok) return status;
        if (!extend(from, true)) return Status::OutOfMemory;
        std::reverse(work.path.begin(), work.path.end());
        return extend(to, false) ? Status::Ok : Status::OutOfMemory;
    }

    std::optional<MeshPoint> snapToWater(Point end) const {
        return gates == nullptr ? wayOut(land, water, clearance, end)
                                : wayOut(gates->tables, water, gates->mask, clearance, end);
    }

    /// Neither end's own leg may enter a one-way passage from the wrong side.
    bool areEndLegsAllowed(Point from, Point start, Point goal, Point to) const {
        if (gates == nullptr) return true;
        return !firstObstruction(gates->tables, {gates->mask.passages}, from, start) &&
               !isBarred(goal, to, 0);
    }
};

/// The route that ignores features is found far sooner, and stands unless one is in its way.
Status plotAmong(const Tables& tables, const Mask* mask, std::size_t size, Point from, Point to,
                 Workspace& work) {
    const std::int64_t clearance = toReach(tables.clearances[size]);
    const Water water = waterOf(tables, tables.waters[size]);
    if (!work.fit(water)) return Status::OutOfMemory;
    const Status status = Plotter{tables.land, water, clearance, work}.plot(from, to);
    if (status != Status::Ok || mask == nullptr || tables.gatedWaters.empty()) return status;
    const auto isBarred = [&](Point a, Point b) {
        return firstObstruction(tables, *mask, a, b, clearance).has_value();
    };
    // A leg that hugs the shore can keep clear of a feature, and still pass a gap between the two.
    const auto passesGap = [&](Point end, Point next) {
        return isBlocked(tables.land, end, end, clearance) &&
               Surroundings(tables, *mask, clearance, end).gapBefore(next, Gaps::BesideFeatures);
    };
    if (std::adjacent_find(work.path.begin(), work.path.end(), isBarred) == work.path.end() &&
        !passesGap(from, work.path[1]) && !passesGap(to, work.path[work.path.size() - 2]))
        return status;

    const GatedWaterRecord& record = tables.gatedWaters[size];
    const Water gated = waterOf(tables, record.water);
    const Gates gates{
        tables,    *mask, slice(tables.firstGates, record.firstGates), slice(tables.gates, record.gates),
        clearance, to};
    return Plotter{tables.land, gated, clearance, work, &gates}.plot(from, to);
}

/// The path in metres, less the points at which it does not turn.
Result<Route> toRoute(Workspace& work, double clearance) {
    const std::span<const Point> path = work.path.span();
    work.points.clear();
    bool fits = work.points.push(toMetres(path.front()));
    double length = 0;
    Point last = path.front();
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (i + 1 < path.size() && onSegment(path[i], last, path[i + 1])) continue;
        fits = fits && work.points.push(toMetres(path[i]));
        length += distance(last, path[i]);
        last = path[i];
    }
    if (!fits) return {.status = Status::OutOfMemory};
    return {{work.points.span(), length / 1000, clearance}};
}

}  // namespace

Result<Route> World::route(Scratch& scratch, RouteEnd from, RouteEnd to,
                           std::optional<double> clearance) const noexcept {
    return plotRoute(scratch, nullptr, from, to, clearance);
}

Result<Route> World::route(Scratch& scratch, const Mask& mask, RouteEnd from, RouteEnd to,
                           std::optional<double> clearance) const noexcept {
    return plotRoute(scratch, &mask, from, to, clearance);
}

Result<Route> World::plotRoute(Scratch& scratch, const Mask* mask, RouteEnd from, RouteEnd to,
                               std::optional<double> clearance) const noexcept {
    const Tables& tables = contents_->tables;
    const Result<Point> start = pointOf(tables, from);
    const Result<Point> goal = pointOf(tables, to);
    if (!start || !goal) return {.status = start ? goal.status : start.status};
    if (clearance && !isAmount(*clearance)) return {.status = Status::BadAmount};
    const std::optional<std::size_t> size = sizeFor(tables.clearances, clearance);
    if (!size) return {.status = Status::NoClearance};
    Workspace* work = scratch.workspace();
    if (work == nullptr) return {.status = Status::OutOfMemory};

    const double used = tables.clearances[*size];
    const Status status = plotAmong(tables, mask, *size, *start, *goal, *work);
    if (status != Status::Ok) return {{.clearance = used}, status};
    return toRoute(*work, used);
}

}  // namespace landbake
