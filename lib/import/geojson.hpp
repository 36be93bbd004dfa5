#pragma once

#include "import/node.hpp"
#include "import/options.hpp"

namespace baker {

bool isGeoJson(const Json& document);

/// The land and the points of an RFC 7946 file, or of an older one with a `crs`, in true metres east and
/// north. Polygons that share a border or overlap are parts of one shape.
Drawing readGeoJson(const Node& root, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
