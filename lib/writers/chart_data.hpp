#pragma once

#include <string>

#include "model/baked.hpp"
#include "model/diagnostic.hpp"
#include "model/voyage.hpp"

namespace baker {

/// All that the preview page draws and lists, as the JSON that page/types.d.ts describes. The map may have
/// errors.
std::string writeChartData(const std::string& fileName, const Map& map, const BakedWorld& world,
                           const Diagnostics& diagnostics, const Overlays& overlays);

}  // namespace baker
