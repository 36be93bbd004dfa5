#pragma once

#include "bake/natural/sheet.hpp"
#include "bake/natural/stations.hpp"

namespace baker {

/// How likely a rock is to have fallen at a station of an island that has a `coast`. Falls lie here and there
/// along the cliffs.
double fallChanceAt(const Station& station, double spacing, const IslandPlan& island);

/// Stands boulders on the vertices whose covers ask for them, over half buried. None crosses a shore or the
/// water's surface, so land and sea stay where the queries have them.
/// Each draws from its place in `frame`.
void addBoulders(const ShoreField& field, const GroundFrame& frame, Sheet& sheet);

}  // namespace baker
