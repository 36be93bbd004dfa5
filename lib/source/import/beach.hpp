// The harbours of imported islands.
#pragma once

#include "geometry/rings.hpp"

namespace baker {

/// Edges of an outline, in its order.
struct Beach {
    std::size_t firstEdge = 0, width = 1;
};

/// The beach that runs from one place to another in the outline's order. It adds vertices where it would
/// otherwise reach far past either.
Beach cutBeach(Polygon& rings, RingPlace from, RingPlace to);

/// Cuts a beach, as `cutBeach` does, from the shore near a Dock.
Beach cutBeachRound(Polygon& rings, Point dock);

/// For `harborFrom` and `harborTo`: a point on its first edge, and one on its last.
std::pair<Point, Point> endsOf(const Ring& outline, Beach beach);

}  // namespace baker
