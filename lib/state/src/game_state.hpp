// SPDX-License-Identifier: MIT
// The memory behind a `Game`. `saved` is the truth about all that lasts; the rest follows from it, or resets.
#pragma once

#include <deque>

#include <landbake/detail/rules.hpp>
#include <landbake/game.hpp>

#include "guarded.hpp"

namespace landbake {
namespace detail {

/// A feature as it is now.
struct Live {
    bool isSetOff = false;   ///< Taken, on, or giving way.
    bool hasFallen = false;  ///< A barrier that was set off has done its warning and falling.
    std::uint32_t holders = 0;
    double startedAt = HUGE_VAL;  ///< A mover's.
    double dueAt = HUGE_VAL;      ///< When the one timer that counts runs out.
};

/// A map that has been added.
struct Stage {
    std::string name;
    const World* world = nullptr;
    const Tables* tables = nullptr;  ///< The world's.
    SavedMap* saved = nullptr;
    std::vector<Live> live;
    std::vector<Passage> passages;
    ByName<std::vector<std::uint32_t>> listeners, needers;

    const Atlas& atlas() const { return tables->atlas; }
    Feature operator[](std::uint32_t index) const { return viewAt<Feature>(*tables, index); }
    /// Reading a record is inlined, where a view's accessor is a call.
    const FeatureRecord& record(std::uint32_t index) const { return atlas().features[index]; }
    Shape shape(std::uint32_t index) const { return shapeOf(atlas(), record(index)); }
    /// Nothing unless it is of that kind.
    std::optional<Feature> find(std::string_view id, FeatureKind kind) const {
        const Result<Feature> found = world->feature(id);
        return found && found->kind() == kind ? std::optional(*found) : std::nullopt;
    }
};

/// The map that a portal on `from` leads to.
inline std::string_view targetMapOf(const Stage& from, const Feature& portal) {
    return portal.map().empty() ? std::string_view(from.name) : portal.map();
}

inline bool leadsTo(const Stage& from, const Feature& portal, const Stage& to, const Feature& spawn) {
    return portal.kind() == FeatureKind::Portal && isSameName(portal.to(), spawn.id()) &&
           isSameName(targetMapOf(from, portal), to.name);
}

/// Whether `test(stage, feature)` holds for any feature of any map.
template <class Test>
bool anyFeature(const ByName<Stage>& stages, const Test& test) {
    for (const auto& [name, stage] : stages) {
        for (const Feature feature : stage.world->features()) {
            if (test(stage, feature)) return true;
        }
    }
    return false;
}

using Indices = std::vector<std::uint32_t>;
inline bool contains(const Indices& list, std::uint32_t index) {
    return std::find(list.begin(), list.end(), index) != list.end();
}

struct Touch {
    Entry entry;
    std::uint32_t feature = 0;
    friend bool operator<(const Touch& a, const Touch& b) {
        return std::pair(a.entry.share, a.feature) < std::pair(b.entry.share, b.feature);
    }
};

struct Actor {
    std::string kind;
    Stage* stage = nullptr;  ///< Null before the player starts, and once another actor is dead.
    Point at;
    std::int64_t radius = 0;
    std::string id;          ///< Empty for the player.
    bool hasOwnMap = false;  ///< Otherwise a move takes it to the player's.
    bool isDead = false, isAboard = false;
    /// The features that may reach into an area round it. So a step costs the same on a map of any size.
    Indices candidates;
    std::optional<BoxRecord> area;
    Indices touching, holding;
    std::vector<Touch> waiting;  ///< What it came to while that was locked, and still touches.
    Indices harming;             ///< The hazards that it has touched since time last advanced.
};

inline bool isTouching(const Actor& actor, std::uint32_t index, Point at) {
    const Feature feature = (*actor.stage)[index];
    return isNear(shapeOf(feature), at, touchRange(feature, actor.radius));
}

inline Point checkedPoint(Vec2 point) {
    if (!isOnMap(point)) throw Refusal{Status::BadPoint};
    return toGrid(point);
}

inline std::int64_t checkedReach(double metres) {
    if (!isAmount(metres)) throw Refusal{Status::BadAmount};
    return toReach(metres);
}

enum class Arrival { AtSpawn, Returning };

struct Timer {
    enum Step { Fall, Open, Return };
    Stage* stage = nullptr;
    std::uint32_t feature = 0;
    Step step = Fall;
};

}  // namespace detail

struct Game::State {
    using Actor = detail::Actor;
    using Stage = detail::Stage;

    Saved saved;
    ByName<Stage> stages;
    ByName<int> senders;  ///< For each signal, how many switches have it on.
    double now = 0;
    std::multimap<double, detail::Timer> timers;
    std::vector<std::pair<Stage*, std::uint32_t>> heldOpen;  ///< Barriers that wait for an actor to leave.
    std::deque<Event> events;
    bool isRestoring = false;  ///< A map is being added, so only the player's map has anything to tell.

    Actor player{std::string(detail::playerKind)};
    ByName<Actor> others;
    bool mayUnlock = false;                  ///< A flag or a signal has changed since `wakeWaiting` last ran.
    std::optional<detail::Arrival> arrival;  ///< Until the next move tells how large the ship is.
    detail::Indices hinted;
    ReturnTo returnTo = ReturnTo::Checkpoint;
    MapPlace entry;
    std::optional<SavedShip> shipAtEntry;
    bool hasSailedToCheckpoint = false;  ///< Since loading, so no rebake can have sealed it off.
    bool awaitsEntry = false;  ///< The player has been in a hazard ever since coming into this region.
    std::uint32_t region = detail::noRegion;
    std::optional<std::pair<std::int64_t, std::int64_t>> cell;
    std::optional<detail::Point> lookout;  ///< Where islands were last looked for.
    Scratch scratch;
    std::vector<detail::Touch> touches;

    // effects.cpp
    void tell(EventKind kind, const Stage& stage, std::string_view id, Vec2 position,
              std::string_view name = {}, double amount = 0);
    void tell(EventKind kind, const Stage& stage, Feature feature, std::string_view name = {},
              double amount = 0);
    bool isOn(std::string_view signal) const;
    void send(std::string_view signal, int change, Stage* stage = nullptr, std::uint32_t sender = 0);
    void setFlag(std::string_view flag, bool isHeld);
    void give(std::string_view flag, std::string_view counter, std::int64_t value);
    void refresh(Stage& stage, std::uint32_t index);
    /// Whether it would do something for that actor, from that side, were it not locked.
    bool answers(const Stage& stage, std::uint32_t index, std::string_view actorKind, Vec2 normal) const;
    /// The flag or the signal that keeps it from being set off. Empty where it is unlocked.
    std::string_view lackFor(const Feature& feature) const;
    /// Says whether it worked.
    bool setOff(Stage& stage, std::uint32_t index, std::string_view actorKind, Vec2 normal);
    void turnOn(Stage& stage, std::uint32_t index);
    void turnOff(Stage& stage, std::uint32_t index);
    void schedule(detail::Timer timer, double at);
    void run(const detail::Timer& timer, double at);
    bool isOccupied(const Stage& stage, std::uint32_t index) const;

    // movement.cpp
    void findTouches(Actor& actor, detail::Point to);
    void move(Actor& actor, detail::Point to);
    /// Says whether the actor stops there, as `setOffByTouch` and `retryLocks` do.
    bool meet(Actor& actor, const detail::Touch& touch, detail::Point to);
    bool setOffByTouch(Actor& actor, const detail::Touch& touch);
    /// Sets off what the actor waits on, where that is now unlocked and is touched from `at`.
    bool retryLocks(Actor& actor, detail::Point at);
    /// Ends every call that can grant a flag or send a signal.
    void wakeWaiting();
    void letGo(Actor& actor);
    void lift(Actor& actor);
    MapPlace put(Stage& stage, Vec2 position, Vec2 forward, detail::Arrival how);
    /// Keeps the portals that the player is put on from being set off and, on a return, the checkpoints.
    void overlook(detail::Arrival how);

    // hazards.cpp
    bool isOnMover(const Actor& actor, detail::Point point) const;
    /// Says whether the actor dies there.
    bool meetHazard(Actor& actor, const detail::Touch& touch, detail::Point to);
    void harm(Actor& actor, double seconds);
    void kill(Actor& actor, std::uint32_t hazard, detail::Point where);

    // actors.cpp
    /// Starts an actor other than the player afresh, without setting anything off.
    Actor& placeActor(std::string_view id, std::string_view kind, Stage& stage, detail::Point at);
    /// Takes a dead actor off its map, and keeps one in the save for as long as it holds a switch down.
    void recordActor(Actor& actor);
    void restoreActors(Stage& stage);

    // maps.cpp
    void restoreFeature(Stage& stage, std::uint32_t index);
    /// Turns off the saved switches that a rebake has made timed or held.
    void releaseSwitches(Stage& stage);

    // arrivals.cpp
    /// The radius that the ship has or, where the save does not say, is taken to have. Millimetres.
    std::int64_t shipRadiusOn(const Stage& stage) const;
    /// Where the ship has lain before, it needs no more room than it had then.
    bool isSafeAgain(const Stage& stage, Vec2 position, const std::optional<SavedShip>& then) const;
    std::optional<MapPlace> putAtCheckpoint();
    MapPlace putAtStart(bool isNewGame);
    MapPlace putBack();
    void noteArrival(Stage& stage, const Feature& spawn);
    void recallMovers();

    // sights.cpp
    void giveHints(detail::Point from);
    void passDrops(detail::Point from);
    void lookRound();

    // game.cpp
    Stage& stageNamed(std::string_view name);
    /// The player's. Throws before there is one.
    Stage& here() const;

    /// For work that can only fail by throwing, and that may unlock something.
    template <class Work>
    Status play(const Work& work) {
        return detail::attempt([&] {
            work();
            wakeWaiting();
        });
    }
};

}  // namespace landbake
