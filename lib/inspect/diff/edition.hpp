#pragma once

#include <landbake/world.hpp>

#include "inspect/diff/change.hpp"
#include "source/map/map.hpp"

namespace baker {

/// One version of a map. The two have the same islands, anchors and features, in the same order.
struct Edition {
    const Map& map;
    const landbake::World& world;
};

/// As much of the map as a diff needs from a .land file. Its pointers are those of a map that had nothing
/// skipped.
Map mapOf(const landbake::World& world);

/// Every change, island by island, then those of cities, routes, features and settings.
Changes compare(const Edition& before, const Edition& after);

}  // namespace baker
