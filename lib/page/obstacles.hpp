// What a new game puts in the way of a route that heeds only land.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <landbake/world.hpp>

#include "page/voyage.hpp"

namespace baker {

struct Encounter {
    RouteObstacle obstacle;
    std::string words;     ///< Such as "the closed barrier sea_gate".
    bool isFatal = false;  ///< It stops or sinks the ship. Otherwise it hurts it, or takes it elsewhere.
};

/// For a `Mask` that avoids hazards: each feature as in a new game, but only deadly hazards are on.
std::vector<landbake::Passage> passagesOfNewGame(const landbake::World& world);

/// For each feature. A deadly hazard has none, so that it blocks a route whatever the map says that it costs.
std::vector<double> costsForPlayer(const landbake::World& world);

/// The closed barriers, hazards and working portals that a ship meets along a route, in order. It meets a
/// closed barrier or a deadly hazard from `clearance` metres away.
std::vector<Encounter> encountersAlong(std::span<const Vec2> route, double clearance,
                                       const landbake::World& world);

}  // namespace baker
