#pragma once

#include "bake/terrain/drawn_ground.hpp"

namespace baker {

/// How far the lowest ground in its footprint is below that at its middle.
double dropUnder(const FormationPlan& plan, const DrawnGround& ground);

/// It stands on the ground at its middle.
FormationRecord recordOf(const FormationPlan& plan, const DrawnGround& ground);

/// It stays within its footprint and its height. Its foot goes down into the lowest ground under it, but by
/// no more than that height.
FormationMeshes meshesOf(const FormationPlan& plan, std::uint64_t seed, const DrawnGround& ground,
                         bool withLods);

}  // namespace baker
