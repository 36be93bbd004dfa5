// SPDX-License-Identifier: MIT
#include "fleet/pilot.hpp"

#include <landbake/detail/legs.hpp>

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

/// Another ship, as this one expects it to go.
struct Neighbour {
    const Ship* ship = nullptr;
    Vec2 strayed;             ///< From its track, since that was made.
    std::uint32_t beats = 0;  ///< Nothing is known of it after so many of this ship's.
    double stride = 0;        ///< The most by which the two can close in one of those.
    double comfort = 0;       ///< The water that this ship likes to have between them.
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
    /// For each neighbour, the first beat at which it could be near.
    std::array<std::uint8_t, mostNeighbours> heedsFrom{};
};

/// How far a ship gets into its margin in one beat, as it closes with land or a ship: above 0 within it, and
/// 1 where they touch.
struct Meeting {
    double depth = 0;
    const Ship* ship = nullptr;
};

/// How two ships pass in one beat.
struct Pass {
    Meeting meeting;
    double gap = 0;    ///< The least between their hulls.
    double sweep = 0;  ///< How far they move past each other.
    bool isOnWrongSide = false;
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
    Neighbour neighbourOf(const Ship& other) const;
    Vec2 pointOf(const Neighbour& neighbour, std::uint32_t beat) const;
    double gapToLand(const Motion& motion) const;
    Run stepFrom(const Run& run, const Dodge& dodge) const;
    Meeting meetLand(const Run& before, Run& after, double& risk) const;
    Meeting meetShips(const Run& before, Run& after, std::uint32_t beat, double& risk) const;
    Pass passOf(const Motion& before, const Motion& after, const Ship& other, Vec2 from, Vec2 to) const;
    double riskOf(const Pass& pass, double comfort, std::uint32_t beat) const;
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
    for (std::size_t i = 0; i < neighbourCount_; ++i) neighbours_[i] = neighbourOf(*nearest[i].ship);
}

Neighbour Pilot::neighbourOf(const Ship& other) const {
    const double stride = (build_.speed + length(ship_.drift) +
                           std::max(other.build.speed + length(other.drift), std::abs(other.motion.speed))) *
                          build_.beat;
    const double scales = build_.scale + other.build.scale;
    if (!other.isSteered()) return {&other, {}, beats_, stride, 0.5 * scales};
    const std::array<Vec2, Track::length>& points = other.track.points;
    const bool endsAtRest = length(points[beatsAhead] - points[beatsAhead - 1]) < 0.03 * other.build.scale;
    const double known = (other.track.since + beatsAhead * other.build.beat - scene_.now) / build_.beat + 1;
    return {&other, other.motion.at - pointOfTrack(other, scene_.now),
            endsAtRest ? beats_ : static_cast<std::uint32_t>(std::clamp<double>(known, 1, beats_)), stride,
            0.2 * scales};
}

/// A ship that the game steers is taken to hold its course and speed.
Vec2 Pilot::pointOf(const Neighbour& neighbour, std::uint32_t beat) const {
    const Ship& other = *neighbour.ship;
    const double seconds = beat * build_.beat;
    return other.isSteered() ? pointOfTrack(other, scene_.now + seconds) + neighbour.strayed
                             : other.motion.at + other.velocity() * seconds;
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

Meeting Pilot::meetShips(const Run& before, Run& after, std::uint32_t beat, double& risk) const {
    Meeting worst;
    for (std::size_t i = 0; i < neighbourCount_; ++i) {
        const Neighbour& neighbour = neighbours_[i];
        if (beat < after.heedsFrom[i] || beat > neighbour.beats) continue;
        const Vec2 from = pointOf(neighbour, beat - 1);
        const double spare = length(from - before.motion.at) - build_.reach() -
                             neighbour.ship->build.reach() - 2 * neighbour.comfort;
        if (spare > neighbour.stride) {
            after.heedsFrom[i] = static_cast<std::uint8_t>(std::min(beat + spare / neighbour.stride, 255.0));
            continue;
        }
        const Pass pass =
            passOf(before.motion, after.motion, *neighbour.ship, from, pointOf(neighbour, beat));
        risk += riskOf(pass, neighbour.comfort, beat);
        if (pass.meeting.depth > worst.depth) worst = pass.meeting;
    }
    return worst;
}

Pass Pilot::passOf(const Motion& before, const Motion& after, const Ship& other, Vec2 from, Vec2 to) const {
    const Vec2 ours = after.at - before.at;
    const Vec2 theirs = to - from;
    const Vec2 change = theirs - ours;
    const double closing = -dot(from - before.at, change);
    const double share = closing > 0 ? std::min(closing / dot(change, change), 1.0) : 0;
    const Vec2 nearest = from - before.at + change * share;
    const double distance = length(nearest);
    Pass pass{.gap = distance - build_.radius - other.build.radius, .sweep = length(change)};
    if (build_.spine + other.build.spine > 0 && distance > 0) {
        // Each hull reaches out along the line between their middles.
        const Vec2 heading = length(theirs) > 0.03 * other.build.scale ? unit(theirs) : other.motion.heading;
        pass.gap -= (build_.spine * std::abs(dot(after.heading, nearest)) +
                     other.build.spine * std::abs(dot(heading, nearest))) /
                    distance;
    }
    const double margin =
        ship_.marginAt(length(ours)) + other.marginAt(length(theirs) * other.build.beat / build_.beat);
    if (closing > 0) pass.meeting = {1 - pass.gap / margin, &other};
    const bool isOncoming = dot(theirs, after.heading) < -0.8 * length(theirs) - 0.03 * build_.scale;
    pass.isOnWrongSide =
        isOncoming && share > 0 && share < 1 && scene_.starboard * cross(after.heading, nearest) > 0;
    return pass;
}

double Pilot::riskOf(const Pass& pass, double comfort, std::uint32_t beat) const {
    const double soon = 1 - 0.7 * beat / beats_;
    const double closeness = std::max(1 - pass.gap / comfort, 0.0);
    return closeness * closeness * soon * (3 * pass.sweep / build_.scale + 0.15) +
           (pass.isOnWrongSide && pass.gap < 2 * comfort ? costOfWrongSide : 0);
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
    const double turn = angleBetween(run.motion.heading, way * (1 / (length(way) + 1e-9)));
    const double slowness = 1 - run.motion.speed / build_.speed;
    return (left + 0.5 * std::abs(run.place.aside) + ship_.turnRadius * turn * std::min(turn, 1.0)) / stride +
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
    // To lie still is always safe, so a ship grows less content with it.
    if (dodge.pace == 0 && !ship_.isWaiting && !ship_.lane.isEmpty())
        handicap += std::min((scene_.now - ship_.headway.since) / (3 * build_.beat), 3 * costOfHalt);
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
    if (!build_.canGoAstern || (beats_ == beatsAhead && best_.risk <= costOfBrush)) return;
    tryTurns(std::span(turns).first(4), -asternShare, {4, 9, 18});
    for (const double count : {20.0, 40.0}) tryOut({count * build_.beat, -asternShare}, 0.1);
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
