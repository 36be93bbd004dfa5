#pragma once

#include "source/import/tiled_library.hpp"

namespace baker {

struct TileLayer {
    JsonNode node;
    Vec2 offset;  ///< Pixels, with those of its groups.
    bool isHidden = false;
    bool isNamed = false;  ///< By --layer.
};

/// Traces the layers that the options name, or else the lowest that has a shore, and remarks on the others.
/// The layers are in the map's order. Each feature is one island, in pixels with y turned to point up.
std::vector<DrawnFeature> traceLand(const JsonNode& map, const std::vector<TileLayer>& layers,
                                    TiledLibrary& library, const ImportOptions& options, Remarks& remarks);

/// What a remark calls a layer or an object.
std::string tiledLabelOf(const JsonNode& node, std::string_view kind);

}  // namespace baker
