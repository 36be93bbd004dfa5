#pragma once

#include "bake/pieces/baked.hpp"
#include "page/chart_json.hpp"

namespace baker {

/// The members of the chart's data for features, regions, and the order in which the world opens.
json featureChartOf(const Map& map, const BakedWorld& world);

}  // namespace baker
