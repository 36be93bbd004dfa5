#pragma once

#include <landbake/answers.hpp>

#include "bake/natural/sheet.hpp"
#include "bake/natural/stations.hpp"

namespace baker {

struct Boulder {
    Vec2 centre;
    double radius = 0;  ///< It lies within this.
    Interval heights;   ///< Its bottom is under the ground all round.
    std::uint32_t island = 0;
};

/// How likely a rock is to have fallen between two stations. Falls lie here and there along the cliffs.
double boulderChanceAt(const Station& station, const Station& next, const CoastPlan& coast);

/// Adds a closed shell of 14 triangles, of a shape that `random` draws.
void addBoulder(const Boulder& boulder, landbake::Random& random, Sheet& sheet);

}  // namespace baker
