// SPDX-License-Identifier: MIT
#include "contents.hpp"
#include "routes/voyage.hpp"
#include "workspace.hpp"

namespace landbake {

using namespace detail;

Result<Course> World::route(Scratch& scratch, const RouteRequest& request) const noexcept {
    const Tables& tables = contents_->tables;
    Workspace* work = scratch.workspace();
    if (work == nullptr) return {.status = Status::OutOfMemory};
    work->voyage.reserveFor(tables.water);
    work->voyage.begin(tables, request, false);
    return work->voyage.advance(SIZE_MAX);
}

Result<Route> World::route(Scratch& scratch, RouteEnd from, RouteEnd to,
                           std::optional<double> clearance) const noexcept {
    const auto [course, status] =
        route(scratch, {.from = from, .to = to, .clearance = clearance, .measuresWidth = false});
    return {course, status};
}

Result<Route> World::route(Scratch& scratch, const Mask& mask, RouteEnd from, RouteEnd to,
                           std::optional<double> clearance) const noexcept {
    const auto [course, status] = route(scratch, {from, to, clearance, mask, false, false});
    return {course, status};
}

struct RouteSearch::State : Voyage {
    using Voyage::Voyage;
};

RouteSearch::RouteSearch(std::size_t mostBytes) noexcept : mostBytes_(mostBytes) {}
RouteSearch::RouteSearch(RouteSearch&& other) noexcept = default;
RouteSearch& RouteSearch::operator=(RouteSearch&& other) noexcept = default;
RouteSearch::~RouteSearch() = default;

Status RouteSearch::begin(const World& world, const RouteRequest& request) noexcept {
    if (mostBytes_ < sizeof(State)) return Status::OverBudget;
    if (!state_) state_.reset(new (std::nothrow) State(mostBytes_ - sizeof(State)));
    return state_ ? state_->begin(tablesOf(world), request, true) : Status::OutOfMemory;
}

Result<Course> RouteSearch::advance(std::size_t steps) noexcept {
    if (!state_) return {.status = mostBytes_ < sizeof(State) ? Status::OverBudget : Status::NotStarted};
    return state_->advance(steps);
}

}  // namespace landbake
