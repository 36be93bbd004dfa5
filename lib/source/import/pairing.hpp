#pragma once

#include "source/import/draft.hpp"

namespace baker {

/// For each island of a draft, the one of a map that it is a new version of, or null. They go by id. Where
/// the import made the id up, or the map has none like it, they go by where the islands lie.
std::vector<const MapIsland*> earlierVersionsOf(const Draft& draft, const std::vector<MapIsland>& islands);

/// How far an island was moved. Zero where it changed its size too.
Point shiftBetween(const Ring& was, const Ring& is);

}  // namespace baker
