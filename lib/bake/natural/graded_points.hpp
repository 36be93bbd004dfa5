#pragma once

#include <functional>

#include "bake/natural/shore_field.hpp"
#include "source/map/ground_frame.hpp"

namespace baker {

/// Points on one side of the shores, which lie the farther apart the farther they are from them. So their
/// number follows the length of the coast, and not the area.
struct Grading {
    Box area;
    double side = 1;    ///< 1 for the land, and -1 for the sea.
    double finest = 1;  ///< Metres between the nearest points.
    double band = 0;    ///< Metres from the shore out to which they keep that spacing.
    GroundFrame frame;  ///< Unscaled.
    /// How many times `finest` the nearest points need be apart, by this side of the shore.
    std::function<double(std::size_t)> coarsenessBy = [](std::size_t /*side*/) { return 1.0; };
};

struct GradedPoint {
    Vec2 place;
    NearestShore shore;
};

/// One lies at random in each square of a quadtree that is fixed to the frame, so an edit moves only those
/// near it.
std::vector<GradedPoint> gradedPointsOf(const ShoreField& field, const Grading& grading);

}  // namespace baker
