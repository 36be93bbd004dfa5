#pragma once

#include <landbake/world.hpp>

#include "inspect/diff/change.hpp"

namespace baker {

void compareFeatures(const landbake::World& before, const landbake::World& after, Changes& changes);

/// Named ones alone: the cells of a grid follow from what they hold.
void compareRegions(const landbake::World& before, const landbake::World& after, Changes& changes);

}  // namespace baker
