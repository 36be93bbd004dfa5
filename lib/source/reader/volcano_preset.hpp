// The defaults of the preset "volcano" that depend on its size.
#pragma once

#include "source/map/map.hpp"
#include "source/reader/schema.hpp"

namespace baker {

/// The `at` and `radius` of a volcano that fills the widest part of an island.
Json volcanoPlaceOn(const Polygon& rings, const GroundFrame& frame);

/// The defaults of an island's terrain, round a volcano with this radius.
Json terrainRoundVolcano(double radius, const GroundFrame& frame);

/// The defaults of a zone with this radius.
Json volcanoZoneDefaults(double radius, const GroundFrame& frame);

}  // namespace baker
