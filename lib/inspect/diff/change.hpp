// What differs between two versions of a map, in the designer's terms.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace baker {

/// Scripts match on the name, so it never changes.
struct ChangeKind {
    std::string_view name;
    bool isBreak = false;  ///< A game could do something with the old version that it cannot with the new.
};

namespace change {
inline constexpr ChangeKind islandAdded{"island-added"};
inline constexpr ChangeKind islandRemoved{"island-removed"};
/// A new id has most of the vertices of one that is gone.
inline constexpr ChangeKind islandRenamed{"island-renamed"};
inline constexpr ChangeKind islandMoved{"island-moved"};
inline constexpr ChangeKind islandReshaped{"island-reshaped"};
/// Its size, profile or properties.
inline constexpr ChangeKind islandChanged{"island-changed"};
inline constexpr ChangeKind anchorAdded{"anchor-added"};
inline constexpr ChangeKind anchorRemoved{"anchor-removed"};
inline constexpr ChangeKind anchorMoved{"anchor-moved"};
/// It kept its numbers, but they now mean another stretch of shore. What is placed by position never slides.
inline constexpr ChangeKind anchorSlid{"anchor-slid"};
inline constexpr ChangeKind anchorChanged{"anchor-changed"};
inline constexpr ChangeKind cityAdded{"city-added"};
inline constexpr ChangeKind cityMoved{"city-moved"};
inline constexpr ChangeKind cityLost{"city-lost", true};
inline constexpr ChangeKind cityCutOff{"city-cut-off", true};
inline constexpr ChangeKind harborAdded{"harbor-added"};
inline constexpr ChangeKind harborSlid{"harbor-slid"};
/// Its edges, safe zone, turrets or patrol water.
inline constexpr ChangeKind harborChanged{"harbor-changed"};
inline constexpr ChangeKind harborLost{"harbor-lost", true};
inline constexpr ChangeKind connectionAdded{"connection-added"};
/// Ships of an old clearance can no longer sail between a harbour and most of those that they could. Only
/// land counts.
inline constexpr ChangeKind connectionLost{"connection-lost", true};
/// By over 1%. The 10 that grew most are named. Every pair of up to 64 harbours is measured, and otherwise
/// each with its nearest few.
inline constexpr ChangeKind routeLonger{"route-longer"};
/// Water that the player could sail is now land, a wall or a deadly hazard, is sealed off, or lies under a
/// gate that is new or opens in another way. A ship may have been saved there.
inline constexpr ChangeKind waterLost{"water-lost", true};
/// A checkpoint, or the start, is no longer in open water that the player can sail to, or has moved behind a
/// gate.
inline constexpr ChangeKind respawnLost{"respawn-lost", true};
inline constexpr ChangeKind keyLost{"key-lost", true};
inline constexpr ChangeKind coastChanged{"coast-changed"};
inline constexpr ChangeKind terrainChanged{"terrain-changed"};
inline constexpr ChangeKind gridChanged{"grid-changed"};
/// Also with a new `cellSize`, or with its island's id.
inline constexpr ChangeKind gridLost{"grid-lost", true};
/// A type of building no longer fits somewhere that it did, or its footprint has grown.
inline constexpr ChangeKind plotsLost{"plots-lost", true};
inline constexpr ChangeKind buildingChanged{"building-changed"};
inline constexpr ChangeKind buildingLost{"building-lost", true};
inline constexpr ChangeKind featureAdded{"feature-added"};
inline constexpr ChangeKind featureRemoved{"feature-removed", true};
inline constexpr ChangeKind featureChanged{"feature-changed"};
/// A switch or a barrier no longer lasts, or a feature is of another kind.
inline constexpr ChangeKind featureReset{"feature-reset", true};
inline constexpr ChangeKind portalRedirected{"portal-redirected", true};
inline constexpr ChangeKind regionAdded{"region-added"};
inline constexpr ChangeKind regionRemoved{"region-removed"};
inline constexpr ChangeKind regionChanged{"region-changed"};
/// A .land file holds only the settings that a game needs, so only those are compared with it.
inline constexpr ChangeKind settingChanged{"setting-changed"};
}  // namespace change

/// A number to write into the new map. For a .land file, pointers assume a map with "islands" of which
/// nothing was skipped.
struct Edit {
    std::string pointer;  ///< The member may be absent, where it had its default.
    double value = 0;
    std::string documentPointer;  ///< For a map, `pointer` is spelt as its file is, and this as its document.
    std::optional<Place> place;   ///< Where the member is, or else its object. None in a .land file.

    std::string key() const { return pointer.substr(pointer.rfind('/') + 1); }
};

struct Change {
    ChangeKind kind;
    std::string island;  ///< Its id in the new version, or else in the old. Empty for the map as a whole.
    std::string message;
    std::optional<Vec2> from, to;  ///< Where the thing was and is, for a picture.
    std::vector<Edit> fix;         ///< What puts a slid anchor or harbour back.
    std::string label;             ///< What a picture calls the thing.
};

using Changes = std::vector<Change>;

}  // namespace baker
