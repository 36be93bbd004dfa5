#pragma once

#include "source/import/tile_outlines.hpp"

namespace baker {

/// A tile's number among all of a map's tilesets, without the bits that flip and turn it. 0 is no tile.
std::uint32_t gidOf(const JsonNode& tile);

/// The tile in each cell of a layer, in any of Tiled's encodings. `cellsRead` counts all layers of a file,
/// against its limit.
TileField tilesOf(const JsonNode& layer, std::size_t& cellsRead);

/// An empty field for the box round some others. It counts against the limit too.
TileField fieldRound(std::span<const TileField> fields, const JsonNode& layer, std::size_t& cellsRead);

}  // namespace baker
