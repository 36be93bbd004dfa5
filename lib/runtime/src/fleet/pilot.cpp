// SPDX-License-Identifier: MIT
#include "fleet/pilot.hpp"

#include "fleet/helm.hpp"

namespace landbake::detail {
namespace {

/// A slow ship looks farther ahead, since a turn in several moves pays only at its end.
constexpr std::uint32_t beatsAhead = Track::length - 1, beatsAheadWhenSlow = 40;
/// A ship that cannot go astern looks up to this far for water in which it can turn round.
constexpr std::uint32_t beatsToOpenWater = 120;
constexpr std::size_t mostNeighbours = 10;

// Costs are in beats lost.
constexpr double costOfCrash = 1000, costOfTrap = 300, costOfBrush = 20, costOfHalt = 3,
                 costOfWrongSide = 1.5;
/// A plan with less risk than this needs no other tried against it.
constexpr double slightRisk = 0.15;

/// Another ship, at the times of this one's beats.
struct Neighbour {
    const Ship* ship = nullptr;
    double range = 0;
    std::uint32_t beats = 0;  ///< Nothing is known of it after so many.
    std::array<Vec2, beatsAheadWhenSlow + 1> points;
};

struct Trial {
    Dodge dodge;
    double risk = 0, cost = HUGE_VAL;
    bool halts = false;  ///< It would have to stop short of land or a ship.
    std::array<Vec2, Track::length> points;
};

/// A ship in the course of a trial.
struct Run {
    Motion motion;
    Lane::Place place;
    double gap = 0;  ///< From its hull to land, or less.
    bool isGapExact = true;
    double sailed = 0;
};

/// How far a ship gets into its margin in one beat, as it closes with land or a ship: above 0 within it, and
/// 1 where they touch.
struct Meeting {
    double depth = 0;
    const Ship* ship = nullptr;
};

Vec2 pointOfTrack(const Ship& ship, double time) {
    const double beats = std::clamp((time - ship.track.since) / ship.build.beat, 0.0, Track::length - 1.0);
    const auto before = std::min(static_cast<std::uint32_t>(beats), Track::length - 2);
    const std::array<Vec2, Track::length>& points = ship.track.points;
    return points[before] + (points[before + 1] - points[before]) * (beats - before);
}

class Pilot {
public:
    Pilot(const Ship& ship, const Scene& scene)
        : ship_(ship),
          build_(ship.build),
          scene_(scene),
          sea_(scene.seaRound(ship)),
          beats_(ship.motion.speed < 0.5 * build_.speed ? beatsAheadWhenSlow : beatsAhead),
          start_{ship.motion, ship.place, gapToLand(ship.motion)} {
        findNeighbours();
    }

    const Trial& best() const { return best_; }

    /// Says whether it is the best so far. `handicap` is added to its cost.
    bool tryOut(const Dodge& dodge, double handicap);
    void tryOthers();

private:
    void findNeighbours();
    void foresee(Neighbour& neighbour) const;
    double gapToLand(const Motion& motion) const;
    Run stepFrom(const Run& run, const Dodge& dodge) const;
    Meeting meetLand(const Run& before, Run& after, double& risk) const;
    Meeting meetShips(const Run& before, const Run& after, std::uint32_t beat, double& risk) const;
    bool canHalt(const Meeting& meeting, const Run& before, std::uint32_t beat) const;
    double beatsToGo(const Run& run) const;
    bool canTurnRound(const Run& run) const;
    bool findsOpenWater(Run run) const;
    void tryTurns(std::span<const Vec2> turns, double pace, std::initializer_list<double> beats);

    const Ship& ship_;
    const Build& build_;
    const Scene& scene_;
    SeaRoom sea_;
    std::uint32_t beats_;
    Run start_;
    double lowest_ =
        ship_.lane.isEmpty() || ship_.stopsAt < HUGE_VAL ? 0 : -ship_.place.along * 3 / build_.scale;
    std::array<Neighbour, mostNeighbours> neighbours_;
    std::size_t neighbourCount_ = 0;
    Trial best_;
};

void Pilot::findNeighbours() {
    struct Near {
        double range;
        const Ship* ship;
    };
    std::array<Near, mostNeighbours + 1> nearest{};
    const double seconds = beatsAhead * build_.beat / 2;
    const Vec2 at = ship_.motion.at;
    const double reach = (build_.speed + scene_.fastestSpeed) * seconds + scene_.longestScale;
    scene_.forEachOther(ship_, at, reach, [&](const Ship& other) {
        // One that is closing counts as nearer.
        const Vec2 offset = other.motion.at - at;
        const Vec2 soon = offset + (other.velocity() - ship_.velocity()) * (3 * build_.beat);
        const Near near{length(offset) + length(soon) - 2 * other.build.reach(), &other};
        std::size_t i = neighbourCount_;
        for (; i > 0 && nearest[i - 1].range > near.range; --i) nearest[i] = nearest[i - 1];
        nearest[i] = near;
        neighbourCount_ = std::min(neighbourCount_ + 1, mostNeighbours);
    });
    for (std::size_t i = 0; i < neighbourCount_; ++i) {
        neighbours_[i].ship = nearest[i].ship;
        foresee(neighbours_[i]);
    }
}

void Pilot::foresee(Neighbour& neighbour) const {
    const Ship& other = *neighbour.ship;
    const std::array<Vec2, Track::length>& points = other.track.points;
    const bool endsAtRest = length(points[beatsAhead] - points[beatsAhead - 1]) < 0.03 * other.build.scale;
    const double known = other.track.since + beatsAhead * other.build.beat - scene_.now;
    neighbour.beats =
        endsAtRest || !other.isSteered()
            ? beats_
            : static_cast<std::uint32_t>(std::clamp<double>(known / build_.beat + 1, 1, beats_));
    // It may have strayed from its track since that was made.
    const Vec2 strayed = other.motion.at - pointOfTrack(other, scene_.now);
    for (std::uint32_t beat = 0; beat <= neighbour.beats; ++beat) {
        const double seconds = beat * build_.beat;
        neighbour.points[beat] = other.isSteered() ? pointOfTrack(other, scene_.now + seconds) + strayed
                                                   : other.motion.at + other.velocity() * seconds;
    }
}

/// A long hull is taken as a row of circles.
double Pilot::gapToLand(const Motion& motion) const {
    const double middle = sea_.at(motion.at).distance - build_.radius;
    if (build_.spine == 0 || middle > build_.spine + build_.scale) return middle - build_.spine;
    double gap = middle;
    const int each = static_cast<int>(std::min(build_.spine / build_.radius, 3.0)) + 1;
    for (int k = 1; k <= each; ++k) {
        const Vec2 offset = motion.heading * (build_.spine * k / each);
        gap = std::min({gap, sea_.at(motion.at + offset).distance - build_.radius,
                        sea_.at(motion.at - offset).distance - build_.radius});
    }
    return gap;
}

Run Pilot::stepFrom(const Run& run, const Dodge& dodge) const {
    Run next = run;
    next.motion =
        moved(build_, run.motion, helmOf(ship_, run.motion, dodge, run.place), ship_.drift, build_.beat);
    if (!ship_.lane.isEmpty()) next.place = ship_.lane.placeOf(next.motion.at, run.place.mark);
    return next;
}

/// A ship that is too near land already may always draw away from it.
Meeting Pilot::meetLand(const Run& before, Run& after, double& risk) const {
    const double stride = length(after.motion.at - before.motion.at);
    const double comfort = 0.25 * build_.scale + ship_.caution();
    after.sailed += stride;
    after.gap -= stride * (1 + build_.spine / ship_.turnRadius);
    if (after.gap > comfort + stride) return {};
    after.gap = gapToLand(after.motion);
    // A point of land may lie between two beats.
    const double reach = std::max(after.gap + build_.radius, 0.0);
    const double least = std::sqrt(std::max(reach * reach - stride * stride / 4, 0.0)) - build_.radius;
    const double closeness = 1 - least / comfort;
    if (closeness > 0) risk += closeness * closeness * (0.2 + 2 * stride / build_.scale);
    const double depth = 1 - least / (ship_.marginAt(stride) + length(ship_.drift) * build_.beat);
    if (depth > 0) risk += 2 * depth;
    return after.gap < before.gap + 0.02 * stride ? Meeting{depth} : Meeting{};
}

Meeting Pilot::meetShips(const Run& before, const Run& after, std::uint32_t beat, double& risk) const {
    Meeting worst;
    const Vec2 ours = after.motion.at - before.motion.at;
    for (const Neighbour& neighbour : std::span(neighbours_).first(neighbourCount_)) {
        if (beat > neighbour.beats) continue;
        const Build& other = neighbour.ship->build;
        const Vec2 offset = neighbour.points[beat - 1] - before.motion.at;
        const Vec2 theirs = neighbour.points[beat] - neighbour.points[beat - 1];
        const Vec2 change = theirs - ours;
        const double comfort = (neighbour.ship->isSteered() ? 0.2 : 0.5) * (build_.scale + other.scale);
        const double heeded = build_.reach() + other.reach() + 2 * comfort;
        if (dot(offset, offset) > 2 * (heeded * heeded + dot(change, change))) continue;
        const double closing = -dot(offset, change);
        const double share = closing > 0 ? std::min(closing / dot(change, change), 1.0) : 0;
        const Vec2 nearest = offset + change * share;
        const double distance = length(nearest);
        double gap = distance - build_.radius - other.radius;
        if (build_.spine + other.spine > 0 && distance > 0) {
            const Vec2 theirHeading =
                length(theirs) > 0.03 * other.scale ? unit(theirs) : neighbour.ship->motion.heading;
            gap -= (build_.spine * std::abs(dot(after.motion.heading, nearest)) +
                    other.spine * std::abs(dot(theirHeading, nearest))) /
                   distance;
        }
        if (gap > 2 * comfort) continue;
        const double depth = 1 - gap / (ship_.marginAt(length(ours)) +
                                        neighbour.ship->marginAt(length(theirs) * other.beat / build_.beat));
        if (closing > 0 && depth > worst.depth) worst = {depth, neighbour.ship};
        const double soon = 1 - 0.7 * beat / beats_;
        const double closeness = 1 - gap / comfort;
        if (closeness > 0)
            risk += 1.5 * closeness * closeness * soon * (length(change) / build_.scale * 2 + 0.1);
        const bool isOncoming =
            dot(theirs, after.motion.heading) < -0.8 * length(theirs) - 0.03 * build_.scale;
        if (isOncoming && share > 0 && share < 1 &&
            scene_.starboard * cross(after.motion.heading, nearest) > 0)
            risk += costOfWrongSide;
    }
    return worst;
}

/// Whether a meeting is far enough off that the ship can follow its plan for a beat, and still put it off.
bool Pilot::canHalt(const Meeting& meeting, const Run& before, std::uint32_t beat) const {
    const Ship* other = meeting.ship;
    if (other != nullptr && other->isSteered() &&
        beat * build_.beat >
            other->build.speed / other->build.braking + 2 * other->build.beat + build_.speed / build_.braking)
        return true;
    // What comes upon a ship that has next to no way on is not put off by stopping.
    const double approach = other != nullptr && !other->isSteered() ? length(other->velocity())
                            : other == nullptr                      ? length(ship_.drift)
                                                                    : 0;
    if (std::abs(before.motion.speed) < 1.5 * approach) return false;
    const double speed = std::abs(ship_.motion.speed);
    return before.sailed > 1.3 * build_.stoppingDistance(speed + build_.acceleration * build_.beat / 2) +
                               speed * build_.beat + 6 * length(ship_.drift) * build_.beat;
}

double Pilot::beatsToGo(const Run& run) const {
    const double stride = build_.scale / 3;
    if (ship_.lane.isEmpty())
        return std::max(length(run.motion.at - ship_.goal) - build_.scale, 0.0) / stride +
               0.2 * run.sailed / stride;
    const double left =
        ship_.stopsAt < HUGE_VAL ? distanceToStop(ship_, run.motion.at, run.place) : -run.place.along;
    if (ship_.stopsAt < HUGE_VAL && left < ship_.tolerance())
        return ship_.isWaiting ? std::max(-left - build_.scale, 0.0) / stride : 0;
    const Vec2 way = aimOf(ship_, run.place) - run.motion.at;
    const double turn = 1 - dot(run.motion.heading, way) / (length(way) + 1e-9);
    const double slowness = 1 - run.motion.speed / build_.speed;
    return (left + 0.5 * std::abs(run.place.aside) + 1.6 * ship_.turnRadius * turn) / stride +
           slowness * slowness * build_.speed / (2 * build_.acceleration * build_.beat);
}

bool Pilot::canTurnRound(const Run& run) const {
    const double needed = ship_.turnRadius + build_.reach() + 2 * build_.margin;
    const Vec2 aside = leftOf(run.motion.heading) * ship_.turnRadius;
    return run.gap > ship_.turnRadius + needed || sea_.at(run.motion.at + aside).distance > needed ||
           sea_.at(run.motion.at - aside).distance > needed;
}

bool Pilot::findsOpenWater(Run run) const {
    double risk = 0;
    for (std::uint32_t beat = beats_; beat < beatsToOpenWater; ++beat) {
        Run next = stepFrom(run, {});
        if (meetLand(run, next, risk).depth > 0) return false;
        if (canTurnRound(next)) return true;
        run = next;
    }
    // A strait that is longer than this leads somewhere, since the route goes through it.
    return run.motion.speed > 0;
}

bool Pilot::tryOut(const Dodge& dodge, double handicap) {
    Trial trial{dodge};
    Dodge left = dodge;
    Run run = start_;
    bool hasWayOut = build_.canGoAstern;
    double arrival = beats_;
    trial.points[0] = run.motion.at;
    std::uint32_t beat = 1;
    for (; beat <= beats_; ++beat) {
        Run next = stepFrom(run, left);
        const Meeting land = meetLand(run, next, trial.risk);
        const Meeting ships = meetShips(run, next, beat, trial.risk);
        const Meeting& meeting = land.depth > ships.depth ? land : ships;
        if (meeting.depth > 0 && canHalt(meeting, run, beat)) {
            trial.halts = left.seconds <= 0 || left.pace >= 0;
            if (trial.halts) {
                trial.risk += costOfHalt * (1 + 30 * length(ship_.drift) / build_.speed);
                break;
            }
            // It goes ahead from as far astern as it can get.
            next = run;
            next.motion.speed = 0;
            left.seconds = 0;
        } else if (meeting.depth > 0) {
            const double urgency = 1 + 8.0 / beat;
            trial.risk += costOfBrush * (0.2 + std::min(meeting.depth, 1.0)) * urgency;
            trial.halts = meeting.depth >= 1;
            if (trial.halts) {
                trial.risk += costOfCrash * urgency * (1 + std::abs(next.motion.speed) / build_.speed);
                break;
            }
        }
        if (trial.risk + handicap + lowest_ >= best_.cost) return false;
        run = next;
        left.seconds -= build_.beat;
        if (beat < Track::length) trial.points[beat] = run.motion.at;
        hasWayOut = hasWayOut || (beat > 1 && canTurnRound(run));
        if (arrival == beats_ && !ship_.lane.isEmpty() && ship_.stopsAt < HUGE_VAL &&
            distanceToStop(ship_, run.motion.at, run.place) < ship_.tolerance())
            arrival = beat;
    }
    for (; beat < Track::length; ++beat) trial.points[beat] = run.motion.at;
    if (trial.halts) run.motion.speed = 0;
    if (!hasWayOut && (trial.halts || !findsOpenWater(run))) trial.risk += costOfTrap;
    trial.cost = trial.risk + handicap + arrival + beatsToGo(run);
    if (trial.cost >= best_.cost) return false;
    best_ = trial;
    return true;
}

/// Each turn is a unit vector, for an angle to starboard.
void Pilot::tryTurns(std::span<const Vec2> turns, double pace, std::initializer_list<double> beats) {
    for (const Vec2 turn : turns) {
        for (const double side : {1.0, -1.0}) {
            if (side < 0 && turn.z == 0) continue;
            const Vec2 heading = rotated(ship_.motion.heading, {turn.x, turn.z * side * scene_.starboard});
            for (const double count : beats)
                tryOut({count * build_.beat, pace, heading}, side > 0 ? 0.1 : 0.2);
        }
    }
}

void Pilot::tryOthers() {
    // 0, 20, 45, 90 and 160 degrees.
    static constexpr std::array<Vec2, 5> turns = {{{1, 0},
                                                   {0.939'692'6, 0.342'020'1},
                                                   {0.707'106'8, 0.707'106'8},
                                                   {0, 1},
                                                   {-0.939'692'6, 0.342'020'1}}};
    const std::span<const Vec2> gentle = std::span(turns).first(3);
    tryTurns(gentle, 1, {3, 8});
    tryOut({5 * build_.beat, 0.5}, 0.1);
    if (best_.risk < 1 && !best_.halts && beats_ == beatsAhead) return;
    tryTurns(std::span(turns).last(2), 1, {7, 14});
    tryTurns(turns, 0.4, {8, 20});
    for (const double pace : {0.0, 0.25, 0.5}) {
        for (const double count : {6.0, 14.0, 40.0}) tryOut({count * build_.beat, pace}, 0.1);
    }
    if (best_.risk > costOfBrush) tryTurns(std::span(turns).first(4), 0, {40});
    if (build_.canGoAstern && (beats_ > beatsAhead || best_.risk > costOfBrush))
        tryTurns(std::span(turns).first(4), -asternShare, {4, 9, 18});
}

}  // namespace

void decide(Ship& ship, const Scene& scene) {
    Pilot pilot(ship, scene);
    pilot.tryOut({}, 0);
    if (pilot.best().risk > slightRisk || ship.dodge.seconds > 0) {
        // It keeps to what the others have planned round, unless there is something clearly better.
        if (ship.dodge.seconds > 0) pilot.tryOut(ship.dodge, -0.3);
        const bool isDue = scene.now > ship.searchedAt + 3 * ship.build.beat;
        if (pilot.best().risk > (isDue ? slightRisk : costOfHalt)) {
            pilot.tryOthers();
            ship.searchedAt = scene.now;
        }
    }
    ship.dodge = pilot.best().dodge;
    ship.track = {pilot.best().points, scene.now};
}

}  // namespace landbake::detail
