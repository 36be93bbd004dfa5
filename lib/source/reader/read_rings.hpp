#pragma once

#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "source/map/map.hpp"
#include "source/reader/field.hpp"

namespace baker {

struct RingsRead {
    /// The outline, then the holes, rounded to the grid. Empty when the outline has no edges to number.
    std::vector<Ring> rings;
    bool areSound = false;  ///< Each ring is simple, and the holes lie apart and inside the outline.
};

/// Reads and checks the `polygon` and `holes` of the island called `name`.
RingsRead readRings(const Field& island, const std::string& name, Diagnostics& diagnostics);

/// The usable `polygon` of a feature or a region, counter-clockwise and with no repeats; nothing unless it is
/// simple.
std::optional<Ring> readOutline(const Field& entry, const std::string& name, Diagnostics& diagnostics);

/// As much of an island's rings as can be drawn, whatever is wrong with them.
std::vector<SketchedRing> sketchRings(const Field& island);

}  // namespace baker
