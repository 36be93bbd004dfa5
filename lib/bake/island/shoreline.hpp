// An island's outline, conditioned for the straight skeleton.
#pragma once

#include <vector>

#include "source/map/map.hpp"

namespace baker {

struct ShoreEdge {
    Vec2 from, to;
    bool isBeach = false;

    Vec2 direction() const { return unit(to - from); }
    /// How far a point lies behind the edge's line.
    double insetOf(Vec2 point) const { return cross(direction(), point - from); }
};

/// Loops with the land on their left, in metres from an origin at the island.
using Shoreline = std::vector<std::vector<ShoreEdge>>;

/// The island's rings with the tip of each narrow inlet bevelled, about 5 cm across. A sharp tip would
/// race inland as the edges move, and cut a gash through the top.
Shoreline shorelineOf(const IslandPlan& island, Point origin);

/// The shoreline with each vertex moved by up to a millimetre, the same way for the same seed. That breaks
/// the ties between events on which the skeleton goes wrong. The loops stay simple and apart.
Shoreline jittered(Shoreline shoreline, unsigned seed);

/// All edges, loop by loop, as the skeleton numbers them.
std::vector<ShoreEdge> edgesOf(const Shoreline& shoreline);

std::vector<Box> boxesOf(const std::vector<ShoreEdge>& edges);

}  // namespace baker
