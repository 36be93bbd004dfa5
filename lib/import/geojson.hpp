#pragma once

#include "import/node.hpp"

namespace baker {

bool isGeoJson(const Json& document);

/// The polygons of an RFC 7946 file, or of an older one with a `crs`, in metres east and north of their
/// centre.
Drawing readGeoJson(const Node& root, Remarks& remarks);

}  // namespace baker
