// SPDX-License-Identifier: MIT
// What a captain watches for on the way, whatever the order: a changing sea, jams and narrows.
#include "fleet/captain.hpp"
#include "fleet/narrows.hpp"

namespace landbake::detail {
namespace {

/// In beats: how long a ship may make no headway before it tries something else, and how long it keeps to a
/// route after the sea has changed.
constexpr double patience = 30, routeLife = 30;
constexpr std::uint32_t setbacksToReport = 3;

}  // namespace

bool Captain::isLaneBarred() const {
    const SeaRoom sea = scene_.seaRound(ship_);
    const Lane& lane = ship_.lane;
    const auto isBarred = [&](Vec2 from, Vec2 to) { return sea.isBarred(from, to, ship_.build.radius); };
    for (std::uint32_t mark = ship_.place.mark + 1; mark + 1 < lane.end(); ++mark) {
        if (isBarred(lane[mark].at, lane[mark + 1].at)) return true;
    }
    const std::span<const Vec2> corners = lane.cornersLeft();
    return std::adjacent_find(corners.begin(), corners.end(), isBarred) != corners.end();
}

void Captain::noteStay() {
    Stay& stay = ship_.stay;
    const Vec2 at = ship_.motion.at;
    if (stay.since == HUGE_VAL || stay.spanTo(at) > Stay::widest * ship_.build.turnRadius)
        stay = {scene_.now, {at, at, at, at}};
    stay.add(at);
}

void Captain::sound() {
    Sounding& last = ship_.sounding;
    const double seconds = scene_.now - last.time;
    if (scene_.hindrances.obstacles.all.empty()) last = {};
    if (scene_.hindrances.obstacles.all.empty() || seconds < ship_.build.beat / 4) return;
    const SeaRoom sea = scene_.seaRound(ship_);
    // One that comes faster than the ship could flee has only just been put there.
    const double shrinking = (last.room - sea.at(last.at).distance) / seconds;
    const double fading = last.encroachment * std::max(1 - seconds / (12 * ship_.build.beat), 0.0);
    const bool counts = last.time > 0 && shrinking < ship_.build.speed;
    last = {ship_.motion.at, sea.at(ship_.motion.at).distance, scene_.now,
            std::max(counts ? shrinking : 0, fading)};
}

void Captain::heedSea() {
    const double age = (scene_.now - ship_.plannedAt) / ship_.build.beat;
    if (ship_.refuge || ship_.request != 0 || age < 2) return;
    const bool isRunningOut =
        !ship_.lane.isWhole() && ship_.stopsAt - ship_.place.along < 8 * ship_.build.scale;
    // An approach on a heading is laid for where the ship was, and so is soon wrong.
    const bool isAstray =
        std::abs(ship_.place.aside) > (ship_.lane.endsExactly() ? 0.7 : 3) * ship_.build.scale;
    const bool hasChanged = ship_.plannedSea != commons_.seaDigest;
    const bool isUnchecked = std::exchange(ship_.checkedSea, commons_.seaDigest) != commons_.seaDigest;
    if (isRunningOut) ship_.headway.left = HUGE_VAL;
    if (isRunningOut || isAstray || (hasChanged && (age > routeLife || (isUnchecked && isLaneBarred()))))
        commons_.routes.ask(ship_);
}

void Captain::heedHeadway() {
    Headway& headway = ship_.headway;
    const Build& build = ship_.build;
    if (ship_.request != 0) return;
    if (ship_.refuge) {
        const bool isThere = ship_.stopsAt - ship_.place.along < build.scale;
        if (isThere || scene_.now > ship_.plannedAt +
                                        (patience / 2 + 6 * ship_.lane.length() / build.scale) * build.beat)
            goBy(std::nullopt);
        headway.since = scene_.now + patience * build.beat / 2;
        return;
    }
    if (const double left = ship_.lane.leftFrom(ship_.place); left < headway.left - build.scale / 2) {
        headway.left = left;
        headway.since = scene_.now;
        if (left < headway.leftAtSetback - 4 * build.scale && !ship_.order.roams()) headway.setbacks = 0;
    }
    if (scene_.now > headway.since + patience * (ship_.isWaiting ? scene_.longestBeat : build.beat))
        tryAnotherWay();
}

// A ship that is held up first tries a new route. After that it draws off to open water before each try, and
// looks for a wider way.
void Captain::tryAnotherWay() {
    Headway& headway = ship_.headway;
    headway.since = scene_.now;
    headway.leftAtSetback = headway.left;
    if (++headway.setbacks == setbacksToReport) tell(ShipNews::Stuck);
    if ((headway.setbacks > 2 * setbacksToReport || !ship_.build.canGoAstern) && !ship_.order.roams()) {
        headway.wariness += 0.1 * ship_.build.scale;
        headway.left = HUGE_VAL;
    }
    const std::optional<Vec2> refuge =
        headway.setbacks > 1 ? refugeFor(ship_, scene_, commons_.random) : std::nullopt;
    if (refuge || !ship_.order.roams()) return goBy(refuge);
    ship_.isBound = false;
}

void Captain::heedNarrows() {
    const std::optional<Yield> yield =
        ship_.refuge ? std::nullopt : queueForNarrows(ship_, scene_, commons_.tickets);
    ship_.isWaiting = yield.has_value();
    ship_.layBy = yield ? yield->aside : 0;
    if (!yield) return;
    ship_.stopsAt = std::min(ship_.stopsAt, yield->along);
    ship_.headway.since = std::max(ship_.headway.since, std::min(yield->since, scene_.now));
    ship_.stopSpeed = 0;
    // One that roams has other places to go.
    if (ship_.order.roams() && ship_.motion.speed < 0.1 * ship_.build.speed &&
        scene_.now > ship_.plannedAt + patience * ship_.build.beat)
        ship_.isBound = false;
    if (!yield->isInWay || !ship_.pool) return;
    ship_.headway.left = HUGE_VAL;
    goBy(ship_.pool);
}

}  // namespace landbake::detail
