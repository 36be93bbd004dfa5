#pragma once

#include "page/chart_input.hpp"
#include "page/chart_json.hpp"

namespace baker {

/// The members of the chart's data for features, regions, and the order in which the world opens.
json featureChartOf(const ChartInput& input);

}  // namespace baker
