#pragma once

#include "bake/terrain/drawn_ground.hpp"
#include "source/map/map.hpp"

namespace baker {

/// How far the lowest ground in its footprint is below that at its middle; 0 in the sea.
double dropUnder(const FormationPlan& plan, const DrawnGround& ground);

/// It stands on the ground at its middle, or at sea level.
FormationRecord recordOf(const FormationPlan& plan, const DrawnGround& ground);

/// It stays within its footprint and its height. Its foot goes down into the lowest ground under it, but by
/// no more than that height. One in the sea goes down to its `seaFloor`.
FormationMeshes meshesOf(const FormationPlan& plan, const IslandPlan& owner, const DrawnGround& ground,
                         bool withLods);

/// The outlines, on the map, in which the finest mesh of one in the sea meets the water.
std::vector<Ring> waterlinesOf(const FormationPlan& plan, const IslandPlan& owner);

}  // namespace baker
