#pragma once

#include "diff/edition.hpp"

namespace baker {

/// Pairs islands by id, or else by having the same outline, and reports what differs in each, anchors
/// included.
void compareIslands(const Edition& before, const Edition& after, Changes& changes);

}  // namespace baker
