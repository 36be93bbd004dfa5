#pragma once

#include "source/import/drawing.hpp"

namespace baker {

/// A box in a drawing's coordinates, to which the drawing is cut.
struct CropBox {
    Box box;
    bool repeats = false;  ///< Every 360 in x, as longitudes do.

    /// From the numbers of `--crop`. Throws `ImportFault` where they are no box.
    static CropBox of(const std::vector<double>& sides, bool isInDegrees);

    bool holds(Vec2 position) const;
};

struct CropCounts {
    std::size_t outside = 0, cut = 0;  ///< Polygons.
};

/// Leaves the land within the box. Each shape has one part, before and after. Markers are left alone.
CropCounts cropLand(Drawing& drawing, const CropBox& crop);

}  // namespace baker
