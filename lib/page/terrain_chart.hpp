// The shapes that the preview draws of an island's interior.
#pragma once

#include <landbake/world.hpp>

#include "bake/pieces/world_shapes.hpp"
#include "page/voyage.hpp"

namespace baker {

/// At up to 20 round heights above the top's rim.
std::vector<Ring> contoursOf(landbake::Terrain terrain);

/// For each building: all the ground that it could cover, turned either way, leaving aside what it needs.
std::vector<BuildingFit> fitsOf(const landbake::World& world);

}  // namespace baker
