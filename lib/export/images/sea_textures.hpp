// Pictures of the whole sea, laid out as the minimap is, with square pixels.
#pragma once

#include <optional>
#include <string>

#include "bake/pieces/world_shapes.hpp"

namespace baker {

struct SeaTexture {
    std::string bytes;
    std::string_view ending;    ///< "png" or "dds".
    Vec2 topLeft, bottomRight;  ///< The picture's outer corners, in the map's coordinates.
};

/// `pixels` is the longer side.
SeaTexture writeMinimapPng(const landbake::World& world, int pixels);

/// What the shore map and the depth map both cover, on the page, so that one UV serves both. Its border is
/// `shoreRange` metres or more from land, and over the sea's floor, so a shader may clamp to it.
Box waterBounds(const landbake::World& world, double shoreRange);

/// 16-bit grey: the distance from each pixel's centre to the shore, from 0 at `range` metres inland to 65535
/// at as many out to sea. It is a PNG file, unless `isDds`.
SeaTexture writeShoreMap(const landbake::World& world, int pixels, double range, bool isDds = false);

/// Metres that no `depth` passes: the floor's, unless some of the seabed lies deeper. None with no seabed.
std::optional<double> depthRangeOf(const landbake::World& world);

/// 16-bit grey: the `depth` at each pixel's centre, from 0 on land to 65535 at `range` metres. It is a PNG
/// file, unless `isDds`.
SeaTexture writeDepthMap(const landbake::World& world, const Box& page, int pixels, double range, bool isDds);

}  // namespace baker
