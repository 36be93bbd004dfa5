// SPDX-License-Identifier: MIT
#include "fleet/pilot.hpp"

#include "fleet/forecast.hpp"

namespace landbake::detail {
namespace {

/// In beats lost. A plan with less risk than this needs no other tried against it.
constexpr double slightRisk = 0.15;

/// Unit vectors for turns of 0, 20, 45, 90 and 160 degrees.
constexpr std::array<Vec2, 5> turnsToTry = {
    {{1, 0}, {0.939'692'6, 0.342'020'1}, {0.707'106'8, 0.707'106'8}, {0, 1}, {-0.939'692'6, 0.342'020'1}}};

/// Keeps the best of the dodges that it has tried.
class Pilot {
public:
    Pilot(const Ship& ship, const Scene& scene) : ship_(ship), scene_(scene), forecast_(ship, scene) {}

    const Outcome& best() const { return best_; }

    /// `handicap` is added to its cost.
    void tryOut(const Dodge& dodge, double handicap) {
        // To lie still is always safe, so a ship grows less content with it.
        if (dodge.pace == 0 && !ship_.isWaiting && !ship_.lane.isEmpty())
            handicap +=
                std::clamp((scene_.now - ship_.headway.since) / (3 * ship_.build.beat), 0.0, 3 * costOfHalt);
        Outcome outcome = forecast_.of(dodge, best_.cost - handicap);
        outcome.cost += handicap;
        if (outcome.cost < best_.cost) best_ = outcome;
    }

    /// The gentle ones first, and the rest only where those will not do.
    void tryAll() {
        const std::span<const Vec2> turns = turnsToTry;
        tryTurns(turns.first(3), 1, {3, 8});
        tryOnLane(0.5, {5});
        if (best_.risk < 1 && !forecast_.isSlow()) return;
        tryTurns(turns.last(2), 1, {7, 14});
        tryTurns(turns.subspan(1, 3), 1, {22});
        tryTurns(turns, 0.4, {8, 20});
        for (const double pace : {0.0, 0.25, 0.5}) tryOnLane(pace, {6, 14, 40});
        if (best_.risk > costOfBrush) tryTurns(turns.first(4), 0, {40});
        if (!ship_.build.canGoAstern || (!forecast_.isSlow() && best_.risk <= costOfBrush)) return;
        tryTurns(turns.first(4), -asternShare, {4, 9, 18});
        tryOnLane(-asternShare, {20, 40});
    }

private:
    void tryOnLane(double pace, std::initializer_list<double> beats) {
        for (const double count : beats) tryOut({count * ship_.build.beat, pace}, 0.1);
    }

    /// Either way, but to starboard for choice.
    void tryTurns(std::span<const Vec2> turns, double pace, std::initializer_list<double> beats) {
        for (const Vec2 turn : turns) {
            const Vec2 starboard = rotated(ship_.motion.heading, {turn.x, turn.z * scene_.starboard});
            const Vec2 port = rotated(ship_.motion.heading, {turn.x, -turn.z * scene_.starboard});
            for (const double count : beats) {
                tryOut({count * ship_.build.beat, pace, starboard}, 0.1);
                if (turn.z != 0) tryOut({count * ship_.build.beat, pace, port}, 0.2);
            }
        }
    }

    const Ship& ship_;
    const Scene& scene_;
    Forecast forecast_;
    Outcome best_;
};

}  // namespace

void decide(Ship& ship, const Scene& scene) {
    Pilot pilot(ship, scene);
    pilot.tryOut({}, 0);
    // It keeps to what the others have planned round, unless there is something clearly better.
    if (ship.dodge.seconds > 0) pilot.tryOut(ship.dodge, -0.3);
    const bool isDue = scene.now > ship.searchedAt + 3 * ship.build.beat;
    if (pilot.best().risk > (isDue ? slightRisk : costOfHalt)) {
        pilot.tryAll();
        ship.searchedAt = scene.now;
    }
    ship.dodge = pilot.best().dodge;
    ship.track = {pilot.best().points, scene.now};
}

}  // namespace landbake::detail
