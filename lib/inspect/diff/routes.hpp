#pragma once

#include <landbake/world.hpp>

#include "inspect/diff/change.hpp"

namespace baker {

/// For each of the old ship sizes, the harbours that were cut off from each other or joined, and the routes
/// that grew most. Only harbours that have a spawn point in both versions count.
void compareRoutes(const landbake::World& before, const landbake::World& after, Changes& changes);

}  // namespace baker
