#pragma once

#include <string>

#include "page/chart_input.hpp"
#include "page/problem_data.hpp"
#include "page/voyage.hpp"

namespace baker {

/// All that the page draws and lists, as the JSON that web/types.d.ts describes.
std::string writeChartData(const ChartInput& input, const ProblemList& problems, const Overlays& overlays);

std::string writePlaybackData(const Playback& playback);

}  // namespace baker
