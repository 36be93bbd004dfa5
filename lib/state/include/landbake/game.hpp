// SPDX-License-Identifier: MIT
// The rules of features, played out. The game reports what happens, and reads back events.
#pragma once

#include <optional>

#include <landbake/save.hpp>
#include <landbake/world.hpp>

namespace landbake {

/// docs/state.md says what each holds. The numbers never change.
enum class EventKind : std::uint32_t {
    RegionEntered,
    RegionDiscovered,
    IslandDiscovered,
    Portal,
    Checkpoint,
    PickedUp,
    DropNear,
    Hint,
    Locked,
    Warning,
    Falling,
    Opened,
    Closed,
    Switched,
    SignalOn,
    SignalOff,
    Damage,
    Killed,
    Returned,
    Shop,
    Bought,
    ActorDamage,
    ActorKilled
};

struct Event {
    EventKind kind = EventKind::RegionEntered;
    std::string map, id;  ///< What it is about.
    std::string name;     ///< A signal, flag, counter, item or actor, where it has one.
    double amount = 0;
    Vec2 position;
};

/// An id in a save that its map no longer has. It stays in the save.
struct Orphan {
    std::string map;
    std::string list;  ///< Where the save has it, such as "taken".
    std::string id;
};

/// One player's game. It is for one thread at a time, and throws nothing. After `OutOfMemory`, a call may be
/// half done.
class LANDBAKE_API Game {
public:
    /// A new game, or one from a save. Signals and barriers are as they were, and no event tells of them.
    static Result<Game> open(Saved saved = {}) noexcept;

    /// Not open: any call but an assignment asserts.
    Game() noexcept;
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Under the name that portals give it, once. The world must outlive the game, and must not be moved.
    Status addMap(std::string_view name, const World& world) noexcept;
    /// A map that is not added is one as a whole, in the list "maps".
    Result<std::vector<Orphan>> orphans() const noexcept;
    /// The saved buildings that cannot stand on an island as it is now. They stay in the save, and stand
    /// again if a later rebake allows it. The island need not exist any more.
    Result<std::vector<Building>> orphanedBuildings(std::string_view map,
                                                    std::string_view island) const noexcept;

    // Each of these puts the player somewhere, and says where. It fails with `UnknownMap` until that map is
    // added.

    /// Where the save was made; failing that, at the checkpoint; failing that, at the start. A place fails
    /// where the ship would be aground, in a closed barrier or a deadly hazard, or sealed from the start.
    Result<MapPlace> start() noexcept;
    /// At a spawn, as after a `Portal` event: give the portal's `map()` and `to()`. An empty map is the
    /// player's.
    Result<MapPlace> arrive(std::string_view map, std::string_view spawn) noexcept;
    /// After a death: at the region's entry, where the hazard that was at work says so, and else as `start`
    /// without a save's place. Movers that go only once are back where they start.
    Result<MapPlace> respawn() noexcept;

    /// The player, a circle of this radius, has gone straight to a point. All along the way counts, up to a
    /// portal or a deadly hazard. Barriers do not stop it: that is for the game's physics.
    Status move(Vec2 to, double radius = 0) noexcept;
    /// Puts another actor, of a kind that features may name, on a map that is then its own. An empty map is
    /// the player's. This also brings back an actor that was killed.
    Status putActor(std::string_view map, std::string_view id, std::string_view kind, Vec2 at,
                    double radius = 0) noexcept;
    /// Moves an actor on its own map, as `move` does the player. It is saved while it holds a switch down.
    /// One that `putActor` did not place is on the player's map, unless the player has left it holding a
    /// switch.
    Status moveActor(std::string_view id, std::string_view kind, Vec2 to, double radius = 0) noexcept;
    Status removeActor(std::string_view id) noexcept;
    /// A shot or a blow along a segment, which ends at the first closed barrier.
    Status hit(Vec2 from, Vec2 to, std::string_view actorKind = "player") noexcept;
    /// Uses the thing within reach whose shape is nearest; of several, the smallest. `Status::None` when
    /// there is none.
    Status use() noexcept;
    /// Runs the timers and the movers, and the hazards that each actor has touched since the last call.
    Status advance(double seconds) noexcept;
    /// From a shop of the player's map. Fails with `Locked`, `SoldOut` or `CannotAfford`.
    Status buy(std::string_view shop, std::string_view item) noexcept;
    /// What `buy` would say.
    Status canBuy(std::string_view shop, std::string_view item) const noexcept;

    /// Takes the oldest from the queue.
    std::optional<Event> nextEvent() noexcept;

    /// For `World::route` and the like, on the player's map. It follows the game until the player leaves that
    /// map.
    Mask mask(bool avoidHazards = false) const noexcept;
    /// The mask of any map that is added, as for a minimap. An empty name is the player's.
    Result<Mask> maskOf(std::string_view map, bool avoidHazards = false) const noexcept;
    /// Where a mover of the player's map is now.
    Result<MoverPose> pose(std::string_view mover) const noexcept;
    bool isOn(std::string_view signal) const noexcept;
    bool hasFlag(std::string_view flag) const noexcept;
    std::int64_t counter(std::string_view name) const noexcept;

    Status setFlag(std::string_view flag, bool isHeld = true) noexcept;
    Status setCounter(std::string_view name, std::int64_t value) noexcept;
    /// Replaces any drop with that id. The player takes it by coming to it, so not while standing on it.
    Status drop(std::string_view id, const Drop& pickup) noexcept;
    Status removeDrop(std::string_view id) noexcept;
    /// What `Site::buildings` gives. The orphans that `addMap` has set aside stay in the save.
    Status setBuildings(std::string_view map, std::string_view island,
                        std::span<const Building> buildings) noexcept;
    /// Takes what `orphanedBuildings` gives out of the save, as after a refund.
    Status removeOrphanedBuildings(std::string_view map, std::string_view island) noexcept;
    Status setGameValue(std::string_view json) noexcept;

    /// Always up to date: what to write to a slot, and what to draw on a minimap.
    const Saved& saved() const noexcept;

private:
    struct LANDBAKE_HIDDEN State;
    detail::Owner<State, "Game"> state_;
};

}  // namespace landbake
