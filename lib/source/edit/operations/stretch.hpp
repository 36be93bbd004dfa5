// A beach is whole edges, so one that ends part of the way along a long edge needs a vertex there.
#pragma once

#include "geometry/rings.hpp"
#include "source/map/map.hpp"

namespace baker::editing {

struct CutTolerance {
    double slack = 0;     ///< Metres by which a stretch may miss its end, to spare the shore a vertex.
    int millimetres = 1;  ///< A new vertex is rounded to these, which can take it across a thin spit.
};

/// The edges between two spots of one ring, in its order. The ring gains vertices at them if need be. Ends
/// that come to one vertex mean the edge that `from` is on, and leave the ring as it is.
EdgeRun cutStretch(Polygon& rings, std::size_t number, Vec2 from, Vec2 to, CutTolerance tolerance);

}  // namespace baker::editing
