#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/plane.hpp"

namespace baker {

using RegionId = std::int32_t;
/// The region round all others. It may have bounded parts too, and is never triangulated.
inline constexpr RegionId outside = -1;

struct Border {
    std::size_t from = 0, to = 0;
    RegionId left = outside, right = outside;
};

/// The plane divided into regions by straight borders, which meet only at their ends.
struct Subdivision {
    std::vector<Vec2> points;
    std::vector<Border> borders;
};

/// A piece of some closed curves. `from` is the lower index.
struct WoundEdge {
    std::size_t from = 0, to = 0;
    int winding = 0;     ///< How many more times the curves wind round its left than round its right.
    bool isWall = true;  ///< Or else only traces run along it.
};

/// A piece of a ring that is followed, but winds round nothing.
struct TracePiece {
    Point from, to;
    std::size_t ring = 0, edge = 0;
};

/// Closed curves on the grid, cut into edges that meet only at their ends.
struct Arrangement {
    std::vector<Point> points;       ///< Distinct and sorted. Each is the end of an edge.
    std::vector<WoundEdge> edges;    ///< Distinct and sorted.
    std::vector<TracePiece> traces;  ///< Each lies on one of the edges.
};

}  // namespace baker
