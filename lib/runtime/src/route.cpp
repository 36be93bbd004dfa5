// SPDX-License-Identifier: MIT
#include <landbake/detail/land.hpp>

#include "contents.hpp"
#include "search.hpp"

namespace landbake {

using namespace detail;

namespace {

Result<Point> pointOf(const Tables& tables, const RouteEnd& end) {
    if (const Vec2* point = std::get_if<Vec2>(&end.place)) {
        if (!isOnMap(*point)) return {.status = Status::BadPoint};
        return {toGrid(*point)};
    }
    const Harbor harbor = *std::get_if<Harbor>(&end.place);
    if (!harbor.isOf(tables)) return {.status = Status::UnknownCity};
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

/// Puts the ship's own end after the place where the path leaves the water, or in its stead where that
/// keeps the clearance: walls stand a little beyond it, and an end just inside one needs no leg of its own.
bool extend(Buffer<Point>& path, const Land& land, std::int64_t clearance, Point end) {
    if (path[path.size() - 1] == end) return true;
    if (!isBlocked(land, end, path[path.size() - 2], clearance)) path.pop();
    return path.push(end);
}

/// Leaves the route in `work.path`.
Status plot(const Land& land, const Water& water, std::int64_t clearance, Point from, Point to,
            Workspace& work) {
    if (isLand(land, from)) return Status::StartOnLand;
    if (isLand(land, to)) return Status::GoalOnLand;
    if (from == to || !isBlocked(land, from, to, clearance)) {
        work.path.clear();
        return work.path.push(from) && work.path.push(to) ? Status::Ok : Status::OutOfMemory;
    }
    const std::optional<Mooring> start = wayOut(land, water, clearance, from);
    const std::optional<Mooring> goal = start ? wayOut(land, water, clearance, to) : std::nullopt;
    if (!goal) return Status::Unreachable;
    if (const Status status = findPath(water, *start, *goal, work); status != Status::Ok) return status;
    if (!extend(work.path, land, clearance, from)) return Status::OutOfMemory;
    std::reverse(work.path.begin(), work.path.end());
    return extend(work.path, land, clearance, to) ? Status::Ok : Status::OutOfMemory;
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
    const Water water = waterOf(tables, tables.waters[*size]);
    if (!work->fit(water)) return {.status = Status::OutOfMemory};
    const Status status = plot(tables.land, water, toReach(used), *start, *goal, *work);
    if (status != Status::Ok) return {{.clearance = used}, status};
    return toRoute(*work, used);
}

}  // namespace landbake
