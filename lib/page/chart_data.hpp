#pragma once

#include <filesystem>
#include <string>

#include "bake/pieces/baked.hpp"
#include "base/diagnostic.hpp"
#include "page/voyage.hpp"

namespace baker {

/// All that the preview page draws and lists, as the JSON that page/types.d.ts describes. The map may have
/// errors. Diagnostics that are not of `source`, the map's file, are listed and not drawn.
std::string writeChartData(const std::filesystem::path& source, const Map& map, const BakedWorld& world,
                           const Diagnostics& diagnostics, const Overlays& overlays);

}  // namespace baker
