#pragma once

#include "source/edit/operations/things.hpp"

namespace baker::editing {

/// Gives an island a city, with a harbour round a point, a Dock and houses.
void addCity(Edit& edit, Thing thing, Point at);

/// A beach between two points of one shore, the shorter way round. The shore gains vertices if need be.
Json beachBetween(Edit& edit, Json& island, Point from, Point to);

}  // namespace baker::editing
