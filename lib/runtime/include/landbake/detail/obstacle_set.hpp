// SPDX-License-Identifier: MIT
// The obstacles of a `SeaObstacles`, as queries read them. Millimetres.
#pragma once

#include <landbake/detail/shape.hpp>
#include <landbake/obstacles.hpp>

namespace landbake::detail {

struct PlacedObstacle {
    BoxRecord bounds;
    std::uint32_t id = 0;
    Range polygon;  ///< Counter-clockwise; empty for a circle.
    Point center;
    std::int32_t radius = 0;
    double cost = 0;
};

struct ObstacleSet {
    std::span<const PlacedObstacle> all;  ///< Neighbours lie near each other.
    std::span<const BoxRecord> boxes;     ///< A packed tree over them.
    std::span<const Point> corners;

    Shape shapeOf(const PlacedObstacle& obstacle) const {
        return {slice(corners, obstacle.polygon), obstacle.center, obstacle.radius};
    }
};

}  // namespace landbake::detail
