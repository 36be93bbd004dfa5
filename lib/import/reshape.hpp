#pragma once

#include "map/json_editor.hpp"
#include "model/map.hpp"

namespace baker {

/// Gives an island of a map's text new rings, and rewrites what places its harbour and its anchors so that
/// they stay where they were; if it was only moved, they go with it. Says whether the rings differ.
bool reshapeIsland(const Island& island, Polygon rings, JsonEditor& editor);

/// How far an island was moved. Zero where it changed its size too.
Point shiftBetween(const Ring& was, const Ring& is);

}  // namespace baker
