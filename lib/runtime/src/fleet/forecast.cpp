// SPDX-License-Identifier: MIT
#include "fleet/forecast.hpp"

#include <landbake/detail/legs.hpp>

#include "fleet/helm.hpp"

namespace landbake::detail {
namespace {

/// A slow ship looks farther ahead, since a turn in several moves pays only at its end.
constexpr std::uint32_t beatsWhenSlow = 40;
/// A ship that cannot go astern looks up to this far for water in which it can turn round.
constexpr std::uint32_t beatsToOpenWater = 120;

}  // namespace

Forecast::Forecast(const Ship& ship, const Scene& scene)
    : ship_(ship),
      build_(ship.build),
      sea_(scene.seaRound(ship)),
      beats_(ship.motion.speed < 0.5 * build_.speed ? beatsWhenSlow : Track::beats),
      traffic_(ship, scene, beats_),
      gap_(gapToLand(ship.motion)),
      creep_(ship.creep()),
      caution_(ship.caution()) {}

/// Near land, a long hull is taken as a row of circles.
double Forecast::gapToLand(const Motion& motion) const {
    double room = sea_.at(motion.at).distance;
    if (build_.spine == 0 || room > build_.reach() + build_.scale) return room - build_.reach();
    const int each = static_cast<int>(std::min(2 * build_.spine / build_.radius, 7.0)) + 1;
    for (int k = 1; k <= each; ++k) {
        const Vec2 offset = motion.heading * (build_.spine * k / each);
        room = std::min({room, sea_.at(motion.at + offset).distance, sea_.at(motion.at - offset).distance});
    }
    return room - build_.radius;
}

Forecast::Run Forecast::stepFrom(const Run& run) const {
    Run next = run;
    next.motion = moved(build_, run.motion, helmOf(ship_, run), ship_.drift, build_.beat);
    catchUp(next, ship_, build_.beat);
    ++next.beat;
    return next;
}

Meeting Forecast::meetLand(const Run& before, Run& after) const {
    const double stride = length(after.motion.at - before.motion.at);
    const double comfort = 0.25 * build_.scale + caution_;
    after.sailed += stride;
    // An obstacle is reckoned to keep coming for a few beats.
    const double growth = ship_.sounding.encroachment * build_.beat;
    after.gap -= stride * (1 + build_.spine / ship_.tightestTurn()) + growth;
    if (after.gap > comfort + stride) return {};
    after.gap = gapToLand(after.motion) - growth * std::min(after.beat, 6U);
    // A point of land may lie between two beats. A long hull covers some of that way.
    const double room = after.gap + build_.radius;
    const double unseen = std::max(stride / 2 - build_.spine, 0.0);
    const double least =
        (room > unseen ? std::sqrt(room * room - unseen * unseen) : std::min(room, 0.0)) - build_.radius;
    // It asks for no more room than its lane has.
    const double usual = ship_.lane.isEmpty() ? comfort
                                              : std::max(0.8 * spareRoomOf(ship_, after.place),
                                                         2 * build_.margin + caution_ / 2);
    const double closeness = std::max(1 - after.gap / std::min(comfort, usual), 0.0);
    const double depth = 1 - least / (ship_.marginAt(stride) + creep_ * build_.beat);
    // A ship that is too near already may always draw away, and one that is aground may scrape a little
    // deeper as it turns. Land is measured to a millimetre.
    const bool isClosing =
        after.gap < before.gap - 0.002 && (gap_ >= 0 || after.gap < gap_ - build_.margin / 4);
    return {isClosing ? depth : 0, nullptr,
            closeness * closeness * (0.2 + 2 * stride / build_.scale) + 2 * std::max(depth, 0.0) +
                (least < 0 ? costOfHalt : 0)};
}

/// Whether a meeting is so far off that the ship can follow its plan for a beat, and still stop short of it.
bool Forecast::canPutOff(const Meeting& meeting, const Run& before) const {
    const Ship* other = meeting.ship;
    double approach = creep_;
    if (other != nullptr && other->isSteered()) {
        const double secondsToStop =
            other->build.speed / other->build.braking + build_.speed / build_.braking;
        if ((before.beat + 1) * build_.beat > secondsToStop + 2 * other->build.beat) return true;
        approach = 0;
    } else if (other != nullptr) {
        approach = length(other->velocity());
    }
    // To stop does not put off what comes upon the ship by itself.
    if (std::abs(before.motion.speed) < 1.5 * approach) return false;
    const double speed = std::abs(ship_.motion.speed);
    return before.sailed > 1.3 * build_.stoppingDistance(speed + build_.acceleration * build_.beat / 2) +
                               (speed + 6 * creep_) * build_.beat;
}

/// Takes the run on by a beat, unless it halts.
void Forecast::advance(Run& run, Outcome& outcome) const {
    Run next = stepFrom(run);
    const Meeting meeting =
        meetLand(run, next).with(traffic_.meet(run.motion, next.motion, next.beat, next.watch));
    outcome.risk += meeting.unease;
    if (meeting.depth <= 0) {
        run = next;
    } else if (!canPutOff(meeting, run)) {
        const double urgency = 1 + 8.0 / next.beat;
        outcome.risk += costOfBrush * (0.2 + std::min(meeting.depth, 1.0)) * urgency;
        outcome.halts = meeting.depth >= 1;
        if (outcome.halts)
            outcome.risk += costOfCrash * urgency * (1 + std::abs(next.motion.speed) / build_.speed);
        if (!outcome.halts) run = next;
    } else if (run.dodge.seconds > 0 && run.dodge.pace < 0) {
        // It goes ahead from as far astern as it can get.
        run.motion.speed = run.dodge.seconds = 0;
        ++run.beat;
    } else {
        // In a current, a ship that has halted goes on drifting.
        outcome.risk += costOfHalt * (1 + 30 * creep_ / build_.speed);
        outcome.halts = true;
    }
}

bool Forecast::hasStopped(const Run& run) const {
    return !ship_.lane.isEmpty() && distanceToStop(ship_, run) < ship_.tolerance();
}

/// Where the lane has no stop in sight, it counts to a place that no run gets to.
double Forecast::beatsToGo(const Run& run) const {
    const double stride = build_.speed * build_.beat;
    if (ship_.lane.isEmpty())
        return (std::max(length(run.motion.at - ship_.goal) - build_.scale, 0.0) + 0.2 * run.sailed) / stride;
    const double left = ship_.stopsAt < HUGE_VAL ? distanceToStop(ship_, run)
                                                 : ship_.place.along + beats_ * stride - run.place.along;
    if (hasStopped(run)) return std::max(-left - build_.scale, 0.0) / stride;
    const Vec2 way = aimOf(ship_, run.place) - run.motion.at;
    const double turn = angleBetween(run.motion.heading, way * (1 / (length(way) + 1e-9)));
    const double slowness = 1 - run.motion.speed / build_.speed;
    return (left + 0.5 * std::abs(run.place.aside - ship_.layBy) +
            ship_.tightestTurn() * turn * std::min(turn, 1.0)) /
               stride +
           slowness * slowness * build_.speed / (2 * build_.acceleration * build_.beat);
}

bool Forecast::canTurnRound(const Run& run) const {
    const double needed = ship_.tightestTurn() + build_.reach() + 2 * build_.margin;
    const Vec2 aside = leftOf(run.motion.heading) * ship_.tightestTurn();
    return run.gap > ship_.tightestTurn() + needed || sea_.at(run.motion.at + aside).distance > needed ||
           sea_.at(run.motion.at - aside).distance > needed;
}

bool Forecast::findsOpenWater(Run run) const {
    while (run.beat < beatsToOpenWater) {
        Run next = stepFrom(run);
        if (meetLand(run, next).depth > 0) return false;
        if (canTurnRound(next)) return true;
        run = next;
    }
    // A strait that is longer than this leads somewhere, since the route goes through it.
    return run.motion.speed > 0;
}

Outcome Forecast::of(const Dodge& dodge, double limit) const {
    Outcome outcome{dodge};
    Run run{{ship_.motion, ship_.place, dodge, ship_.stopsAt}, gap_};
    bool hasWayOut = build_.canGoAstern;
    std::uint32_t arrival = beats_;
    double gained = 0;  // Along the lane, summed over the beats.
    // A plan that can come to no stop takes all its beats.
    const double least = ship_.stopsAt < HUGE_VAL && !ship_.lane.isEmpty() ? 0 : beats_;
    while (run.beat < beats_ && !outcome.halts) {
        if (run.beat <= Track::beats) outcome.points[run.beat] = run.motion.at;
        advance(run, outcome);
        if (outcome.risk + least >= limit) return {};
        hasWayOut = hasWayOut || (run.beat > 1 && canTurnRound(run));
        if (hasStopped(run)) arrival = std::min(arrival, run.beat);
        gained += run.place.along - ship_.place.along;
    }
    for (std::uint32_t beat = run.beat; beat <= Track::beats; ++beat) outcome.points[beat] = run.motion.at;
    if (outcome.halts) run.motion.speed = 0;
    if (!hasWayOut && (outcome.halts || !findsOpenWater(run))) outcome.risk += costOfTrap;
    // Of two plans that get as far, the one that gets on sooner is the better.
    gained += (beats_ - run.beat) * (run.place.along - ship_.place.along);
    const double dawdling =
        ship_.isWaiting ? 0 : std::max(beats_ / 2.0 - gained / (beats_ * build_.speed * build_.beat), 0.0);
    outcome.cost = outcome.risk + arrival + beatsToGo(run) + 0.4 * dawdling;
    return outcome;
}

}  // namespace landbake::detail
