// What a map asks of a natural coast, with every default filled in. Lengths are metres, and angles degrees.
// The schema describes each field.
#pragma once

#include <string>
#include <vector>

#include "base/plane.hpp"
#include "source/map/material.hpp"

namespace baker {

struct CliffPlan {
    double bayHeight = 0, headlandHeight = 0;  ///< Metres: the map gives them as multiples of `topHeight`.
    double baySlope = 0, headlandSlope = 0;
    double ledgeWidth = 0, buttressWidth = 0, buttressDepth = 0;
    double boulders = 0;  ///< To 100 m of cliff.
    double boulderSize = 0;
};

struct SeabedPlan {
    double depth = 0, shelfDepth = 0, shelfWidth = 0, dropWidth = 0, lagoonDepth = 0;
};

struct PierPlan {
    double reach = 0, width = 0;
};

/// How one material of the ground looks on average.
struct Pigment {
    std::string material;
    Color color;  ///< Linear.
};

struct CoastPlan {
    std::uint32_t seed = 0;
    double detail = 0;
    Vec2 toWindward;  ///< A unit vector.
    double beachShare = 0, downsHeight = 0, wetHeight = 0;
    CliffPlan cliffs;
    SeabedPlan seabed;
    PierPlan pier;
    double snowLine = 0;
    std::vector<Pigment> pigments;  ///< Of grass, rock, snow and sand, and then of each vein material.
    /// Follows the names of its materials in the scene, where they are not the map's own.
    std::string materialSuffix;
};

/// The `detail` of the seabed round a plain island.
inline constexpr double plainShoreDetail = 24;

/// The mean of each texture that the bake makes, in linear light.
inline constexpr double meanOfGrain = 0.8;

/// The brightest that a material can look. Vertex colours only darken, so it leaves them room.
inline Color ceilingOf(Color pigment) {
    for (double& channel : pigment) channel = std::clamp(1.4 * channel, 0.01, meanOfGrain);
    return pigment;
}

}  // namespace baker
