#pragma once

#include <span>

#include "geometry/mesh.hpp"
#include "source/map/placeholder.hpp"

namespace baker {

/// A closed prism over a convex, counter-clockwise footprint with no straight corner.
IndexedMesh collisionPrism(std::span<const Vec2> footprint, double bottom, double top);

/// A prism to draw, over a convex, counter-clockwise footprint with no straight corner.
MeshPart drawnPrism(std::span<const Vec2> footprint, double bottom, double top);

/// The placeholder, standing on the origin with its depth along z.
MeshPart meshOf(const Placeholder& placeholder);

}  // namespace baker
