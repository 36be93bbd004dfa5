// SPDX-License-Identifier: MIT
#include "fleet/route_queue.hpp"

namespace landbake::detail {
namespace {

/// What it takes to join a route's ends to clear water and to lay its lane, in steps of a search.
constexpr std::size_t stepsToSetOut = 100;

}  // namespace

bool RouteQueue::reserveFor(const Water& water) {
    voyage_.reserveFor(water);
    return best_.reserve(Lane::mostCorners + 1 + approach_.points.size());
}

void RouteQueue::begin(const Ship& ship, const Scene& scene, const Mask& mask) {
    serving_ = ship.request;
    isTight_ = false;
    best_.clear();
    const bool needsHeading =
        ship.order.kind == Order::Sail && ship.order.heading != Vec2{} && ship.hasBerth && !ship.refuge;
    approach_ = needsHeading ? approachFrom(ship.motion.at, ship, scene) : Approach{};
    search(ship, scene, mask, ship.build.easyClearance() + ship.headway.wariness);
}

void RouteQueue::search(const Ship& ship, const Scene& scene, const Mask& mask, double clearance) {
    // A ship whose middle is aground sets out from the water beside it.
    const Room room = scene.seaRound(ship).at(ship.motion.at);
    const Vec2 from =
        withinMap(ship.motion.at + room.away * std::max(ship.build.margin - room.distance, 0.0));
    const Vec2 to = approach_.count > 0 ? approach_.points[0] : ship.refuge.value_or(ship.goal);
    voyage_.begin(*scene.tables, {from, withinMap(to), clearance, mask, ship.order.pursues(), false}, true);
}

// A ship takes a tight way only where that saves it much.
bool RouteQueue::take(const Ship& ship, const Result<Course>& course) {
    const Build& build = ship.build;
    const double saving = std::max(0.1 * bestCost_, 6 * build.scale);
    const bool isBetter =
        course && (best_.empty() || (course->cost < bestCost_ - saving && ship.headway.wariness == 0));
    if (isBetter) {
        best_.assign(
            course->points.first(std::min<std::size_t>(course->points.size(), Lane::mostCorners + 1)));
        bestCost_ = course->cost;
    }
    // One that cannot go astern gives up on a tight way that it has kept shying from.
    if (std::exchange(isTight_, true) || (!build.canGoAstern && ship.headway.setbacks >= 3 && !ship.refuge))
        return true;
    return course && !course->endsShort &&
           course->cost < length(best_[best_.size() - 1] - best_[0]) + 6 * build.scale;
}

RouteQueue::Answer RouteQueue::advance(std::span<Ship> ships, const Scene& scene, const Mask& mask,
                                       std::size_t& steps) {
    if (serving_ == 0 || ships[slot_].request != serving_) {
        if (steps == 0 || answered_ == requests_) return {};
        // With no request, a ship wraps round to the end of the queue.
        const auto first = std::min_element(ships.begin(), ships.end(), [](const Ship& a, const Ship& b) {
            return a.request - 1 < b.request - 1;
        });
        if (first->request == 0) {
            answered_ = requests_;
            return {};
        }
        slot_ = static_cast<std::size_t>(first - ships.begin());
        begin(*first, scene, mask);
        steps -= std::min(steps - 1, stepsToSetOut);
    }
    Ship& ship = ships[slot_];
    while (steps > 0) {
        --steps;
        const Result<Course> course = voyage_.advance(1);
        if (course.status == Status::Searching) continue;
        if (!take(ship, course)) {
            search(ship, scene, mask, ship.build.leastClearance());
            continue;
        }
        serving_ = ship.request = 0;
        if (best_.empty()) return {&ship, course.status};
        for (std::size_t i = 1; i < approach_.count; ++i) best_.push(approach_.points[i]);
        return {&ship, Status::Ok, best_.span(), approach_.length};
    }
    return {};
}

}  // namespace landbake::detail
