// What a preview draws on top of the baked world.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check/sea/straits.hpp"
#include "page/playback.hpp"

namespace baker {

/// A barrier, hazard or portal that a route runs into.
struct RouteObstacle {
    std::string id;
    Vec2 at;  ///< Where the ship first meets it.
};

/// A route that someone asked to see, for one size of ship.
struct Voyage {
    std::string title;    ///< Its ends and its ship, in words.
    std::string outcome;  ///< Its length and what it meets, or why there is no route.
    bool isFound = false;
    std::vector<Vec2> points;  ///< The route, or else its two ends where they are known.
    std::optional<Strait> blocker;
    std::vector<RouteObstacle> obstacles;
};

/// Where a type of building could stand.
struct BuildingFit {
    std::string name;
    std::vector<std::vector<Ring>> areas;  ///< For each grid, the loops round that ground.
};

struct Overlays {
    /// For each size of ship, routes between harbours.
    std::vector<std::vector<std::vector<Vec2>>> harborRoutes;
    std::vector<Voyage> voyages;
    std::vector<BuildingFit> fits;
    std::vector<Vec2> track;
    std::vector<Vec2> aground;             ///< The points of the track that are on land.
    Playback playback;                     ///< In place of those two, for a log with times and ships.
    std::vector<std::string> unreadFiles;  ///< For each input that the preview does without, the reason.
};

}  // namespace baker
