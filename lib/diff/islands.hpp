#pragma once

#include <map>

#include "diff/edition.hpp"

namespace baker {

/// From each old island that is kept to the new one that it is.
using Successors = std::map<const Island*, const Island*>;

/// Pairs islands by id, or else by the vertices that they share, and reports what differs in each, anchors
/// included.
Successors compareIslands(const Edition& before, const Edition& after, Changes& changes);

}  // namespace baker
