// SPDX-License-Identifier: MIT
// The rules of features, played out. The game reports what happens, and reads back events.
#pragma once

#include <optional>

#include <landbake/save.hpp>
#include <landbake/world.hpp>

namespace landbake {

/// An event's `id` is the region, island, feature or drop that its kind speaks of. The numbers never change.
enum class EventKind : std::uint32_t {
    /// The player has come into the region. Regions and islands are looked for where a move ends.
    RegionEntered,
    /// The same, for the first time.
    RegionDiscovered,
    /// The island has first come within `StreamingSettings::sight`.
    IslandDiscovered,
    /// Call `arrive` with the portal's `map()` and `to()`. `name` is its style.
    Portal,
    /// The checkpoint is set off. Heal, and save.
    Checkpoint,
    /// The pickup or drop is taken, and already added. `name` is its counter, or else its flag, and `amount`
    /// its value.
    PickedUp,
    /// The player has come within `amount` metres of the drop: 20, and then 12. `name` is its counter.
    DropNear,
    /// The player has come within the barrier's `hint`.
    Hint,
    /// The player has set off a feature without its flag, or a portal whose signal is off. `name` is what it
    /// lacks. The wrong `side` gives no event.
    Locked,
    /// The barrier starts its warning, of `amount` seconds.
    Warning,
    /// The barrier starts to fall, for `amount` seconds.
    Falling,
    /// The barrier has opened, or the hazard has gone off. Disable its collider.
    Opened,
    /// The barrier has closed, or the hazard has come on.
    Closed,
    /// The switch has changed. `name` is its signal, and `amount` 1 for on or 0 for off.
    Switched,
    /// The signal `name` has come on. `id` is the switch that did it.
    SignalOn,
    /// The same, for one that has gone off.
    SignalOff,
    /// `advance` has found that the player touched the hazard. `amount` is its `damage` times the seconds.
    /// Take that from the health, and call `respawn` if none is left.
    Damage,
    /// The player has touched the deadly hazard. `move` does nothing until `respawn`.
    Killed,
    /// `respawn` has put the player back. It has no `id`.
    Returned,
    /// The shop is set off. Show its `items()`.
    Shop,
    /// `buy` has worked at the shop. `name` is the item, and `amount` its price.
    Bought,
    /// As `Damage`, for the actor `name`.
    ActorDamage,
    /// As `Killed`, for the actor `name`.
    ActorKilled,
};

struct Event {
    EventKind kind = EventKind::RegionEntered;
    std::string map, id;  ///< What it is about.
    std::string name;     ///< A signal, flag, counter, item or actor, where it has one.
    double amount = 0;
    /// The feature's or the drop's. For regions, islands, `Damage`, `Killed` and `Returned` it is the
    /// player's, and for `ActorDamage` and `ActorKilled` the actor's.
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
///
/// What an actor touches while it is locked works as soon as its flag or signal comes, if the actor is still
/// there. So any call that grants a flag or sends a signal can give a `Portal` event.
class LANDBAKE_API Game {
public:
    /// A new game, or one from a save. Signals and barriers are as they were, and no event tells of them.
    /// Each saved actor holds its switch from when its map is added.
    static Result<Game> open(Saved saved = {}) noexcept;

    /// Not open: any call but an assignment asserts.
    Game() noexcept;
    Game(Game&& other) noexcept;
    Game& operator=(Game&& other) noexcept;
    ~Game();

    /// Under the name that portals give it, once. The world must outlive the game, and must not be moved.
    ///
    /// The save is then fitted to the map as it is now:
    /// - A renamed feature is a new one, and its old id is an orphan.
    /// - A pickup that was taken, or an item sold `once`, gives the flag that it now grants, unless `setFlag`
    ///   took that away.
    /// - A switch that has become timed or `held` is off, and a barrier that now `returns` is closed.
    /// - A building that has lost its ground or its type is an orphan. So is a whole town whose island is
    ///   renamed or gone, was moved by a cell or more, or has another `cellSize`. A save of version 1 is
    ///   taken to have the grid on which it is next loaded.
    Status addMap(std::string_view name, const World& world) noexcept;
    /// A map that is not added is one as a whole, in the list "maps".
    Result<std::vector<Orphan>> orphans() const noexcept;
    /// The saved buildings that cannot stand on an island as it is now. They stay in the save, and stand
    /// again if a later rebake allows it. The island need not exist any more.
    Result<std::vector<Building>> orphanedBuildings(std::string_view map,
                                                    std::string_view island) const noexcept;

    // Each of these puts the player somewhere, and says where. It fails with `UnknownMap` until that map is
    // added. None kills: a hazard that the ship touches there acts at the next `move` or `advance`.

    /// Where the save was made; failing that, at the checkpoint; failing that, at the start. A good place is
    /// kept exactly, and a new game begins exactly at the start. A place fails where the ship would:
    /// - lie on land or in a closed barrier, or overlap either by more than it did when it was there;
    /// - touch a deadly hazard that is on;
    /// - be sealed from the start.
    ///
    /// A ship that is too wide for its checkpoint is put beside it, within two radii. At a start that has
    /// been built over, or is too narrow, it is put in the nearest safe water.
    ///
    /// Water is sealed when land, walls, deadly hazards and locked gates leave no way to it, for a ship of
    /// this radius, from the start or from a spawn that the game has used with `arrive`. Portals and ferries
    /// count as ways. A closed gate is no seal if the ship can set it off from any side, if a timed or held
    /// switch drives it, or if it needs a flag that the game itself grants. Until the start's map, and each
    /// that a portal leads to, is added, every spawn counts as a start.
    ///
    /// The radius is that of the last `move`. A save of version 1 has none, and is taken to have
    /// `settings.player.radius`; where the map gives none, 2 m, or the first clearance if that is less.
    ///
    /// Where the save's map has been renamed, the place fails once the start's map and all that portals lead
    /// to are added. A checkpoint's map that is not added is waited for only if a portal leads to it. A save
    /// of version 1, or one from a map that the game chose with `arrive`, waits for its map: if that is gone,
    /// call `arrive` with a spawn that you still have.
    Result<MapPlace> start() noexcept;
    /// At a spawn, as after a `Portal` event: give the portal's `map()` and `to()`. An empty map is the
    /// player's. A portal that covers the spawn does not fire until the player has left it and come back.
    Result<MapPlace> arrive(std::string_view map, std::string_view spawn) noexcept;
    /// After a death: at the region's entry, where the hazard that was at work says so and the ship would be
    /// safe there, and else as `start` without a save's place. Movers that go only once are back where they
    /// start.
    Result<MapPlace> respawn() noexcept;

    /// The player, a circle of this radius, has gone straight to a point. All along the way counts, up to a
    /// portal or a deadly hazard. Barriers do not stop it: that is for the game's physics. The game also
    /// moves a mover's passengers.
    Status move(Vec2 to, double radius = 0) noexcept;
    /// Puts another actor, of a kind that features may name, on a map that is then its own. An empty map is
    /// the player's. This also brings back an actor that was killed.
    ///
    /// An actor sets off only switches and barriers, and hazards act on it as on the player. Once it is
    /// killed it holds nothing, and `moveActor` does nothing until `putActor` or `removeActor`.
    Status putActor(std::string_view map, std::string_view id, std::string_view kind, Vec2 at,
                    double radius = 0) noexcept;
    /// Moves an actor on its own map, as `move` does the player. It is saved while it holds a switch down.
    /// One that `putActor` did not place is on the player's map, unless the player has left it holding a
    /// switch.
    Status moveActor(std::string_view id, std::string_view kind, Vec2 to, double radius = 0) noexcept;
    Status removeActor(std::string_view id) noexcept;
    /// A shot or a blow along a segment, which ends at the first closed barrier. Land does not stop it, so
    /// end it where your shot ends.
    Status hit(Vec2 from, Vec2 to, std::string_view actorKind = "player") noexcept;
    /// Uses the thing within reach whose shape is nearest; of several, the smallest. `Status::None` when
    /// there is none.
    Status use() noexcept;
    /// Runs the timers and the movers, and the hazards that each actor has touched since the last call.
    Status advance(double seconds) noexcept;
    /// From a shop of the player's map, at any distance. Fails with `Locked`, `SoldOut` or `CannotAfford`.
    Status buy(std::string_view shop, std::string_view item) noexcept;
    /// What `buy` would say.
    Status canBuy(std::string_view shop, std::string_view item) const noexcept;

    /// Takes the oldest from the queue. The queue grows until it is read.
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
    /// Replaces any drop with that id. The player takes it by coming to it, so not while standing on it. A
    /// death is at the hazard's edge, so give a wreck a radius that reaches safe water.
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
