#pragma once

#include <string>
#include <vector>

#include "base/plane.hpp"

namespace baker::test {

/// An awkward but valid island, the same for the same seed on every machine.
struct Generated {
    std::string kind, size;
    std::vector<Vec2> outline;  ///< Whole millimetres.
    std::size_t harborEdge = 0, harborWidth = 0;
    std::size_t dockEdge = 0;
    double dockT = 0;

    /// A map of this island alone.
    std::string text() const;
    Generated moved(Vec2 by) const;
    /// The same island with the other winding, and its edges and `t` renumbered to match.
    Generated reversed() const;
};

/// Stars, combs, spirals, tile-traced shapes, nearly collinear ones and ragged coasts, in turn.
Generated generateIsland(unsigned seed);

}  // namespace baker::test
