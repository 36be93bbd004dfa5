// SPDX-License-Identifier: MIT
#include "fleet/traffic.hpp"

#include <landbake/detail/legs.hpp>

namespace landbake::detail {
namespace {

/// In beats lost, for meeting a ship head-on and leaving it to starboard.
constexpr double costOfWrongSide = 1.5;

/// Whether a ship that goes this far in a beat has way on.
bool isUnderWay(const Ship& ship, Vec2 run) { return length(run) > 0.03 * ship.build.scale; }

/// The shortest way from one spine to another that does not cross it. `offset` is between their middles, and
/// each spine is given from its middle to its end.
Vec2 betweenSpines(Vec2 offset, Vec2 own, Vec2 other) {
    const auto towardEnd = [](Vec2 way, Vec2 spine) {
        return way - Stroke{spine * -1, spine}.nearestTo(way);
    };
    Vec2 shortest = offset;
    for (const double end : {-1.0, 1.0}) {
        for (const Vec2 way : {towardEnd(offset + other * end, own), towardEnd(offset + own * end, other)}) {
            if (dot(way, way) < dot(shortest, shortest)) shortest = way;
        }
    }
    return shortest;
}

}  // namespace

Traffic::Traffic(const Ship& ship, const Scene& scene, std::uint32_t beats)
    : ship_(ship), scene_(scene), beats_(beats) {
    struct Near {
        double range;
        const Ship* ship;
    };
    std::array<Near, most + 1> nearest{};
    const Build& build = ship.build;
    const double reach =
        (build.speed + scene.fastestSpeed) * Track::beats * build.beat / 2 + scene.longestScale;
    scene.forEachOther(ship, ship.motion.at, reach, [&](const Ship& other) {
        // One that is closing counts as nearer.
        const Vec2 offset = other.motion.at - ship.motion.at;
        const Vec2 soon = offset + (other.velocity() - ship.velocity()) * (3 * build.beat);
        const Near near{length(offset) + length(soon) - 2 * other.build.reach(), &other};
        std::size_t i = count_;
        for (; i > 0 && nearest[i - 1].range > near.range; --i) nearest[i] = nearest[i - 1];
        nearest[i] = near;
        count_ = std::min(count_ + 1, most);
    });
    for (std::size_t i = 0; i < count_; ++i) neighbours_[i] = neighbourOf(*nearest[i].ship);
}

Traffic::Neighbour Traffic::neighbourOf(const Ship& other) const {
    const Build& build = ship_.build;
    const double fastest = std::max(other.build.speed, std::abs(other.motion.speed)) + length(other.drift);
    const double stride = (build.speed + length(ship_.drift) + fastest) * build.beat;
    const double scales = build.scale + std::min(other.build.scale, 3 * build.scale);
    const bool isPursued = ship_.order.pursues() && ship_.order.other == other.id;
    if (!other.isSteered()) return {&other, {}, beats_, stride, (isPursued ? 0.2 : 0.5) * scales};
    const Track& track = other.track;
    const bool endsAtRest = !isUnderWay(other, track.points[Track::beats] - track.points[Track::beats - 1]);
    const double known = (track.since + Track::beats * other.build.beat - scene_.now) / build.beat + 1;
    return {&other, other.motion.at - other.expectedAt(scene_.now),
            endsAtRest ? beats_ : static_cast<std::uint32_t>(std::clamp<double>(known, 1, beats_)), stride,
            0.2 * scales};
}

/// A ship that the game steers is taken to hold its course and speed.
Vec2 Traffic::pointOf(const Neighbour& neighbour, std::uint32_t beat) const {
    const Ship& other = *neighbour.ship;
    const double seconds = beat * ship_.build.beat;
    return other.isSteered() ? other.expectedAt(scene_.now + seconds) + neighbour.strayed
                             : other.motion.at + other.velocity() * seconds;
}

Meeting Traffic::meet(const Motion& before, const Motion& after, std::uint32_t beat, Watch& watch) const {
    Meeting all;
    for (std::size_t i = 0; i < count_; ++i) {
        const Neighbour& neighbour = neighbours_[i];
        if (beat < watch[i] || beat > neighbour.beats) continue;
        const double spare = length(pointOf(neighbour, beat - 1) - before.at) - ship_.build.reach() -
                             neighbour.ship->build.reach() - 2 * neighbour.comfort;
        if (spare > neighbour.stride) {
            watch[i] = static_cast<std::uint8_t>(std::min(beat + spare / neighbour.stride, 255.0));
        } else {
            all = all.with(pass(before, after, neighbour, beat));
        }
    }
    return all;
}

Meeting Traffic::pass(const Motion& before, const Motion& after, const Neighbour& neighbour,
                      std::uint32_t beat) const {
    const Build& build = ship_.build;
    const Ship& other = *neighbour.ship;
    const Vec2 from = pointOf(neighbour, beat - 1);
    const Vec2 ours = after.at - before.at;
    const Vec2 theirs = pointOf(neighbour, beat) - from;
    const Vec2 theirBeat = theirs * (other.build.beat / build.beat);
    const Vec2 change = theirs - ours;
    Vec2 offset = from - before.at;
    if (build.spine + other.build.spine > 0) {
        const Vec2 heading = isUnderWay(other, theirBeat) ? unit(theirs) : other.motion.heading;
        offset =
            betweenSpines(offset + change * 0.5, after.heading * build.spine, heading * other.build.spine) -
            change * 0.5;
    }
    const double closing = -dot(offset, change);
    const double share = closing > 0 ? std::min(closing / dot(change, change), 1.0) : 0;
    const Vec2 nearest = offset + change * share;
    const double gap = length(nearest) - build.radius - other.build.radius;

    const double closeness = std::max(1 - gap / neighbour.comfort, 0.0);
    const double soon = 1 - 0.7 * beat / beats_;
    const bool isOncoming =
        isUnderWay(other, theirBeat) && dot(theirs, after.heading) < -0.8 * length(theirs);
    const bool isAbeamToStarboard = share > 0 && share < 1 && gap < 2 * neighbour.comfort &&
                                    scene_.starboard * cross(after.heading, nearest) > 0;
    // The end of a long hull may close by swinging.
    const bool isClosing =
        closing > 0 ||
        (build.spine > 0 && dot(after.heading - before.heading, nearest) * dot(after.heading, nearest) > 0);
    return {isClosing ? 1 - gap / (ship_.marginAt(length(ours)) + other.marginAt(length(theirBeat))) : 0,
            &other,
            closeness * closeness * soon * (3 * length(change) / build.scale + 0.15) +
                (isOncoming && isAbeamToStarboard ? costOfWrongSide : 0)};
}

}  // namespace landbake::detail
