// SPDX-License-Identifier: MIT
// What a fleet knows of its ships. Metres and seconds.
#pragma once

#include <landbake/detail/buffer.hpp>

#include "fleet/lane.hpp"

namespace landbake::detail {

/// What a ship does for a while before it goes back to sailing its lane at its best speed.
struct Dodge {
    double seconds = 0;
    double pace = 1;  ///< A share of its full speed; negative for astern.
    Vec2 heading;     ///< Zero to keep to the lane.
};

/// Where a ship expects to be, a beat apart. Each ship plans round the tracks of the others.
struct Track {
    static constexpr std::uint32_t beats = 24;
    std::array<Vec2, beats + 1> points;
    double since = 0;  ///< The time of the first.
};

struct Order {
    enum Kind { None, Hold, Sail, Patrol, Wander, Follow, Chase };
    Kind kind = Hold;
    Vec2 point;           ///< The goal, or the middle of the water to roam.
    Vec2 heading;         ///< To arrive on; zero for any.
    double distance = 0;  ///< The radius of that water, or how far to keep from the other ship.
    Harbor harbor;
    std::uint32_t other = 0;
    bool hasArrived = false;
    std::uint32_t retries = 0;  ///< Of the approach on its heading.

    bool asksTheSameAs(const Order& order) const {
        return kind == order.kind && point == order.point && heading == order.heading &&
               distance == order.distance && harbor.isEmpty() == order.harbor.isEmpty() &&
               other == order.other;
    }
    bool roams() const { return kind == Patrol || kind == Wander; }
    bool pursues() const { return kind == Follow || kind == Chase; }
};

/// The stretch of a lane that is too narrow for two ships to pass.
struct Narrows {
    std::uint32_t first = 0, end = 0;  ///< Marks.
    std::uint64_t ticket = 0;          ///< It counts up as ships come; 0 while there are none ahead.
    /// The lower goes first. Ships that queue together share the ticket of the first.
    std::uint64_t turn = 0;
};

/// How the way to a goal is going.
struct Headway {
    double since = 0;        ///< When the ship last got on.
    double left = HUGE_VAL;  ///< How far it then had to go.
    double leftAtSetback = 0;
    std::uint32_t setbacks = 0;
    /// The clearance that it adds, so as to find another way than the one that held it up.
    double wariness = 0;
};

/// The water that a ship that roams has kept to, since it last got anywhere.
struct Stay {
    /// In turning radii. A ship that keeps within this seems to circle.
    static constexpr double widest = 5.2;

    double since = HUGE_VAL;   ///< Infinite until it begins.
    std::array<Vec2, 4> ends;  ///< The farthest that it has been to each side.

    void add(Vec2 point) {
        if (point.x < ends[0].x) ends[0] = point;
        if (point.x > ends[1].x) ends[1] = point;
        if (point.z < ends[2].z) ends[2] = point;
        if (point.z > ends[3].z) ends[3] = point;
    }
    /// From a point to the farthest of its ends.
    double spanTo(Vec2 point) const {
        double span = 0;
        for (const Vec2 end : ends) span = std::max(span, length(point - end));
        return span;
    }
};

/// What a ship keeps in order to learn how the game's physics really moves it.
struct Lessons {
    double turned = 0, asked = 0;  ///< Fading sums, whose ratio gives its turning radius.
    double swing = 0;              ///< How hard it has lately been turning.
    double speed = 0;              ///< What its throttle should have brought it to.
    Motion reckoned;               ///< Where its controls should have taken it in the last `age` seconds.
    double age = 0;
};

/// The room that a ship last had, by which it notices an obstacle that is coming nearer.
struct Sounding {
    Vec2 at;
    double room = 0, time = 0;
    double encroachment = 0;  ///< How fast that room has lately shrunk.
};

/// What changes as a ship sails, and so in a forecast too.
struct Standing {
    Motion motion;
    Lane::Place place;
    Dodge dodge;
    double stopsAt = HUGE_VAL;  ///< How far along its lane.
};

/// What every update reads comes first, to share lines of the cache.
struct Ship : Standing {
    std::uint32_t id = 0;
    bool isInFleet = false;
    bool isWaiting = false;  ///< For its turn in narrows.
    bool isBound = false;    ///< Whether it has chosen a goal since its last order.
    bool hasBerth = false;   ///< Whether others must keep off that goal.
    Build build;
    Controls controls;
    Vec2 drift;             ///< The current, as it has learnt it.
    double turnRadius = 0;  ///< Likewise.
    double doubt = 0;       ///< How far it strays from its plans, for each metre at full speed.
    double decidesAt = 0;
    double stopSpeed = 0;  ///< At which the place where it stops moves on, as it keeps up with another ship.
    double layBy = 0;      ///< How far aside of its lane it keeps while it waits.
    std::optional<ShipPose> reported;
    Order order;
    Lane lane;

    Lessons lessons;
    Sounding sounding;
    Track track;
    double searchedAt = -HUGE_VAL;  ///< When it last tried every dodge.

    Vec2 goal;   ///< Where it is bound for now: a berth, a waypoint, or the place that it holds.
    Vec2 haunt;  ///< The middle of the water that it has lately roamed.
    Stay stay;
    std::optional<Vec2> refuge;  ///< Where it goes first, to get out of a jam.
    std::optional<Vec2> pool;    ///< The last open water that it came through on this way.
    std::uint64_t request = 0;   ///< Its place in the queue for a route; 0 when it wants none.
    double plannedAt = 0;
    std::uint64_t plannedSea = 0, checkedSea = 0;  ///< Digests of the mask.
    Headway headway;
    Narrows narrows;

    void leaveLane() {
        lane.clear();
        narrows = {};
        isWaiting = false;
        layBy = 0;
        refuge = pool = std::nullopt;
    }
    bool isSteered() const { return order.kind != Order::None; }
    Vec2 velocity() const { return motion.heading * motion.speed + drift; }
    /// Where its track has it at a time.
    Vec2 expectedAt(double time) const {
        const double beats = std::clamp<double>((time - track.since) / build.beat, 0, Track::beats);
        const auto before = std::min(static_cast<std::uint32_t>(beats), Track::beats - 1);
        return track.points[before] + (track.points[before + 1] - track.points[before]) * (beats - before);
    }
    /// The radius of the tightest turn that it plans: at most two thirds of a radian in a beat.
    double tightestTurn() const { return std::max(turnRadius, build.scale / 2); }
    /// How fast land or an obstacle may come nearer while it lies still.
    double creep() const { return length(drift) + sounding.encroachment; }
    /// The room that it keeps besides the usual, since it does not move quite as it means to.
    double caution() const { return doubt * build.scale + 6 * creep() * build.beat; }
    /// Its margin, where it goes this far in a beat.
    double marginAt(double stride) const { return build.margin + 2 * doubt * stride; }
    /// How near it must come to the place where it stops.
    double tolerance() const { return 0.25 * build.scale; }
};

/// All that a ship heeds during one update.
struct Scene {
    const Tables* tables = nullptr;
    Hindrances hindrances;
    double now = 0;
    double starboard = 1;   ///< 1 where that is `leftOf` a heading, or else -1.
    double widestRoom = 0;  ///< The greatest `Build::passingRoom`.
    double fastestSpeed = 0;
    double longestScale = 0, longestBeat = 0;

    struct Entry {
        Vec2 at;
        std::size_t slot;
    };
    std::span<const Ship> ships;      ///< By slot, with gaps.
    std::span<const Entry> fromWest;  ///< Every ship.

    SeaRoom seaRound(const Ship& ship) const {
        return {tables->land, hindrances, ship.motion.at, 4 * ship.build.scale + 2 * widestRoom};
    }

    /// Calls `visit(other)` for each ship but this one whose middle is within `range` of a point.
    template <class Visit>
    void forEachOther(const Ship& ship, Vec2 point, double range, const Visit& visit) const {
        auto entry = std::partition_point(fromWest.begin(), fromWest.end(),
                                          [&](const Entry& one) { return one.at.x < point.x - range; });
        for (; entry != fromWest.end() && entry->at.x <= point.x + range; ++entry) {
            if (dot(entry->at - point, entry->at - point) <= range * range && &ships[entry->slot] != &ship)
                visit(ships[entry->slot]);
        }
    }
};

}  // namespace landbake::detail
