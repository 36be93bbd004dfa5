// SPDX-License-Identifier: MIT
// All that lasts of a game, and the files that hold it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <landbake/names.hpp>
#include <landbake/terrain.hpp>

namespace landbake {

using Names = std::set<std::string, NameOrder>;
template <class Value>
using ByName = std::map<std::string, Value, NameOrder>;

struct MapPlace {
    std::string map;
    Vec2 position;
    Vec2 forward{0, 1};
    friend bool operator==(const MapPlace&, const MapPlace&) = default;
};

/// A pickup that the game has put down while it ran.
struct Drop {
    std::string map;
    Vec2 position;
    double radius = 5;
    std::string counter;
    std::int64_t value = 0;
    friend bool operator==(const Drop&, const Drop&) = default;
};

/// An actor other than the player that holds a switch down, as a decoy on a plate does.
struct LeftActor {
    std::string map, kind;
    Vec2 position;
    double radius = 0;
    friend bool operator==(const LeftActor&, const LeftActor&) = default;
};

/// The player's ship, as `Game::move` last had it. Lengths are metres.
struct SavedShip {
    double radius = 0;
    /// How much of the radius was clear of land and closed barriers. A ship that lay against a quay has less,
    /// and needs no more when it is loaded.
    double room = 0;
    friend bool operator==(const SavedShip&, const SavedShip&) = default;
};

/// The ground that a town was built on. Lengths are metres.
struct SavedGrid {
    double cellSize = 0;
    Vec2 min, max;  ///< The box round the island's outline.
    friend bool operator==(const SavedGrid&, const SavedGrid&) = default;
};

/// A building that a rebake has left without its ground, or its type.
struct OrphanedBuilding {
    Building building;
    SavedGrid grid;
    friend bool operator==(const OrphanedBuilding&, const OrphanedBuilding&) = default;
};

/// By id. It is also what a minimap needs.
struct SavedMap {
    Names taken;                              ///< Pickups.
    Names opened;                             ///< Barriers that were broken for good.
    ByName<std::string> switches;             ///< Switches that are on for good, each with its signal.
    ByName<Names> sold;                       ///< For each shop, the items that sell only once.
    Names regions, islands;                   ///< What the player has discovered.
    ByName<std::vector<Building>> buildings;  ///< For each island.
    ByName<SavedGrid> grids;                  ///< For each island, the one that its `buildings` are on.
    ByName<std::vector<OrphanedBuilding>> orphanedBuildings;  ///< For each island.
    Names arrivals;  ///< Spawns that the game has put the player at, and that no portal leads to.
    friend bool operator==(const SavedMap&, const SavedMap&) = default;
};

/// It goes by the names of maps and by ids. Loading resets what is not here: movers and the clock, barriers
/// that return, timed switches, other actors, and unread events. The region's entry becomes the player's
/// place.
struct Saved {
    Names flags;
    Names revoked;  ///< Flags that the game took away, which loading must not grant again.
    ByName<std::int64_t> counters;
    MapPlace place;  ///< The player's. Its map is empty in a new game, and while the player is dead.
    std::string checkpointMap, checkpoint;
    ByName<Drop> drops;
    ByName<LeftActor> actors;
    ByName<SavedMap> maps;
    std::string gameValue = "null";  ///< JSON that is the game's own.
    std::optional<SavedShip> ship;   ///< None before the first move, and in a save of version 1.
    friend bool operator==(const Saved&, const Saved&) = default;
};

/// The newest that is read. A save is written in the oldest version that holds all of it.
inline constexpr int saveVersion = 2;
inline constexpr std::size_t mostSaveBytes = std::size_t{64} << 20U;

// Where a call below fails and is given a `reason`, it puts the cause there in words. Paths are UTF-8.

/// As schemas/save.schema.json describes it. Fails with `BadText`, for what could not be read back.
LANDBAKE_API Result<std::string> saveToJson(const Saved& saved, std::string* reason = nullptr) noexcept;
/// Fails with `DamagedSave` or `NewerSave`. There is no checksum: an edit that leaves a valid save is
/// accepted.
LANDBAKE_API Result<Saved> saveFromJson(std::string_view json, std::string* reason = nullptr) noexcept;

enum class SlotCopy { Current, Previous };

/// Reads `slot<N>.json` in a folder, or `slot<N>.previous.json`, which it replaced. `Status::None` where
/// there is none. A damaged or newer save is refused, and left as it is.
LANDBAKE_API Result<Saved> readSlot(const char* folder, std::uint32_t slot, SlotCopy copy = SlotCopy::Current,
                                    std::string* reason = nullptr) noexcept;

/// Makes the folder if need be. Whenever the process ends, the slot has the old save or the new, whole. A
/// slot that `readSlot` refuses is not replaced, and gives the same status. One process at a time may write a
/// slot. One that is killed may leave `slot<N>.json.pending`, which the next save clears.
LANDBAKE_API Status writeSlot(const char* folder, std::uint32_t slot, const Saved& saved,
                              std::string* reason = nullptr) noexcept;

/// Frees a slot by renaming its file to `slot<N>.aside<M>.json`. The previous copy stays.
LANDBAKE_API Status setSlotAside(const char* folder, std::uint32_t slot,
                                 std::string* reason = nullptr) noexcept;

}  // namespace landbake
