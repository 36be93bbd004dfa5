#pragma once

#include <string>

#include "base/diagnostic.hpp"
#include "page/chart_input.hpp"
#include "page/voyage.hpp"

namespace baker {

/// All that the preview page draws and lists, as the JSON that web/types.d.ts describes. Diagnostics of
/// other files are listed and not drawn.
std::string writeChartData(const ChartInput& input, const Diagnostics& diagnostics, const Overlays& overlays);

}  // namespace baker
