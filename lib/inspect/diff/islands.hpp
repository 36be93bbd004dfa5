#pragma once

#include <map>

#include "inspect/diff/edition.hpp"

namespace baker {

/// From each old island that is kept to the new one that it is.
using Successors = std::map<const MapIsland*, const MapIsland*>;

/// Pairs islands by id, or else by the vertices that they share, and reports what differs in each, anchors
/// included.
Successors compareIslands(const Edition& before, const Edition& after, Changes& changes);

}  // namespace baker
