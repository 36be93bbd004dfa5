// The phrases that messages about an island share.
#pragma once

#include "base/wording.hpp"
#include "source/map/map.hpp"

namespace baker {

/// "tortuga has edges 0 to 9".
std::string edgeRange(const IslandPlan& island);

/// "edge 5", or "edges 9 to 1" for three of an outline's ten. `count` is at least 1.
std::string edgeSpan(std::size_t first, std::size_t count, std::size_t edges);

/// "the harbour is on edges 5 to 7", or that there is none.
std::string harborEdges(const IslandPlan& island);

/// `what` is such as "no hulls for it".
Diagnostic geometryFailed(const IslandPlan& island, std::string_view what);

}  // namespace baker
