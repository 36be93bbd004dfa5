// Where sections from two sides of a corner meet, their rows mingle. These mend what that leaves.
#pragma once

#include "bake/natural/sheet.hpp"

namespace baker {

/// Lowers each vertex of a cliff that stands more than `most` metres over its second highest neighbour.
void bluntNeedles(Sheet& sheet, double most);

/// Moves each vertex of a dune toward the heights of its neighbours, the nearest most, so that turf has no
/// nick.
void smoothDunes(Sheet& sheet);

}  // namespace baker
