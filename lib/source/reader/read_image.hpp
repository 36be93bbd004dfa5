#pragma once

#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Places the images of one island.
class ImagePlacer {
public:
    ImagePlacer(const MapIsland& island, Handedness handedness) : island_(island), handedness_(handedness) {}

    /// By default it just covers the island. Nothing where none is given, as for the others.
    std::optional<PlacedImage> overIsland(const Field& given) const;
    /// By default it just covers the zone's circle.
    std::optional<PlacedImage> overZone(const Field& given, const Zone& zone) const;
    /// By default it lies as the island's `heightMap` does, since a terrain tool saves the two to match.
    std::optional<PlacedImage> asMask(const Field& given, const Field& heightMap,
                                      const ScatterRule& rule) const;

private:
    /// `placing` has the members of an image that place it. With no `width`, it covers the `points`.
    PlacedImage place(const Field& given, const Json& placing, const std::vector<Vec2>& points) const;
    PlacedImage placeOverIsland(const Field& given, const Json& placing) const;

    const MapIsland& island_;
    Handedness handedness_;
};

}  // namespace baker
