#pragma once

#include <landbake/world.hpp>

#include "inspect/diff/change.hpp"
#include "source/map/map.hpp"

namespace baker {

/// An island in one version of a map.
struct IslandVersion {
    landbake::Island view;
    Polygon rings;
    const MapIsland* source = nullptr;  ///< Null in a .land file.

    std::string id() const { return std::string(view.id()); }
    const Ring& outline() const { return rings.front(); }
    /// What an edit points at. For a .land file, that is its place in a map that had nothing skipped.
    std::string pointer() const {
        return source != nullptr ? source->pointer : "/islands/" + std::to_string(view.index());
    }
    /// As the map gives it, which may be past the last edge.
    std::size_t harborEdge() const {
        return source != nullptr ? source->lostHarborEdge.value_or(view.harborEdge()) : view.harborEdge();
    }
    bool harborIsByPosition() const { return source != nullptr && source->harborIsByPosition; }
};

/// One version of a map.
struct Edition {
    /// `map` is what the world was baked from, or null for a .land file. It only says how things were
    /// written, for the edits that a diff suggests, and has the settings that a world does not keep.
    Edition(const landbake::World& baked, const Map* map);

    const landbake::World& world;
    const Map* source;
    std::vector<IslandVersion> islands;
};

/// Every change, island by island, then those of cities, routes, features and settings.
Changes compare(const Edition& before, const Edition& after);

}  // namespace baker
