#pragma once

#include "source/import/drawing.hpp"

namespace baker {

/// For each polygon in the drawing's order, a number that it has in common with those that it is joined to,
/// by an edge or by overlapping. A corner joins nothing. Borders must have been welded.
std::vector<std::size_t> landmassNumbersOf(Drawing& drawing);

}  // namespace baker
