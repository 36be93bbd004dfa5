#pragma once

#include <span>
#include <string>
#include <utility>
#include <vector>

#include <landbake/world.hpp>

#include "bake/pieces/world_shapes.hpp"
#include "page/voyage.hpp"

namespace baker {

/// Each end is `x,z` or a city id.
using RouteEnds = std::pair<std::string, std::string>;

/// A voyage for each request and each size of ship.
std::vector<Voyage> plotVoyages(std::span<const RouteEnds> requests, const landbake::World& world);

/// The routes between all harbours where they are few, and otherwise between neighbours.
std::vector<std::vector<Vec2>> plotHarborRoutes(const landbake::World& world, double clearance);

}  // namespace baker
