#pragma once

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// The edges of a ring that are nearest to two points, and those between: by way of the one nearest to `via`,
/// or else the shorter way round.
EdgeRun runBetween(const Polygon& rings, std::size_t number, Point from, Point to,
                   std::optional<Point> via = {});

/// The number of the shore that a beach at this point lies on.
std::size_t ringNearest(const Polygon& rings, Point point);

/// Reads and checks an island's harbour edges, given by number or by position. Its id and rings are set; with
/// no rings, only the checks that need none are run. Returns whether the edges are known.
bool readHarbor(MapIsland& island, const Field& entry, LostHarbors lost, Diagnostics& diagnostics);

/// Reads an island's `beaches`. Its id and rings are set.
void readBeaches(MapIsland& island, const Field& beaches, Diagnostics& diagnostics);

}  // namespace baker
