#pragma once

#include "source/import/draft.hpp"
#include "source/reader/map_file.hpp"

namespace baker {

/// The text of a map, with the shapes of a new draft of its source and all that the draft adds. What the map
/// already says stands, and nothing is removed. `file` is of that text, and has no error. Each island of the
/// draft has its size.
std::string updatedMapText(std::string_view text, const MapFile& file, Draft draft,
                           const std::vector<DraftFeature>& features, const Json& record, Remarks& remarks);

}  // namespace baker
