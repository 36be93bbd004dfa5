#pragma once

#include <optional>
#include <vector>

#include "base/plane.hpp"

namespace baker {

/// The paths that the corners of a polygon trace as its edges all move inward at one speed. The arcs
/// divide it into faces, one for each edge. Edges are numbered loop by loop, each from the vertex of its
/// own number.
struct Skeleton {
    struct Node {
        Vec2 position;
        double inset = 0;  ///< How far the edges had moved.
    };
    /// Runs toward the greater inset.
    struct Arc {
        std::size_t from = 0, to = 0;
        std::size_t left = 0, right = 0;  ///< The edges whose faces lie on each side.
    };

    std::vector<Node> nodes;  ///< The polygon's vertices first, in order.
    std::vector<Arc> arcs;
};

/// The straight skeleton as far as `maxInset`; an arc that goes on is ended there.
///
/// The loops are an outline and its holes, simple and apart, with the inside on their left. No reflex
/// corner has a mitre ratio above 2. Rounding sometimes defeats CGAL, which then gives nothing or, with no
/// sign, a wrong skeleton: the caller verifies it.
std::optional<Skeleton> partialSkeleton(const std::vector<std::vector<Vec2>>& loops, double maxInset);

}  // namespace baker
