#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/build.hpp"

namespace baker {

struct Import {
    std::vector<Note>
        remarks;       ///< What was repaired, skipped, renamed or assumed, at its place in the source.
    std::string text;  ///< The map. Empty after an error.
    /// The source's errors or, when it has none, what `validate` says of the map.
    Diagnostics diagnostics;
    Counts counts;
};

/// Makes a map of GeoJSON or a Tiled map, for a file at `destination`. `scale` is the source's metres or
/// pixels to a metre, and `simplify` is metres. Throws `CallError` when the source cannot be read.
Import importFile(const std::filesystem::path& source, const std::filesystem::path& destination, double scale,
                  double simplify);

}  // namespace baker
