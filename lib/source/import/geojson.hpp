#pragma once

#include "source/import/json_node.hpp"
#include "source/import/options.hpp"

namespace baker {

bool isGeoJson(const Json& document);

/// The land and the points of an RFC 7946 file, or of an older one with a `crs`, in true metres east and
/// north. Polygons that share a border or overlap are parts of one shape.
Drawing readGeoJson(const JsonNode& root, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
