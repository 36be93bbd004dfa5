#pragma once

#include "source/import/json_node.hpp"
#include "source/import/options.hpp"

namespace baker {

bool isTiledMap(const Json& document);

/// The visible objects and the painted land of a Tiled map, in the editor's pixels with y turned to point up.
Drawing readTiled(const JsonNode& root, const ImportOptions& options, Remarks& remarks);

}  // namespace baker
