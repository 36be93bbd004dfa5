#pragma once

#include "source/import/drawn_rings.hpp"

namespace baker {

struct DrawnLine {
    std::size_t feature = 0;  ///< In the drawing.
    std::string pointer;
    std::vector<Vec2> vertices;  ///< At least two.
};

/// Adds a shape for each loop of lines, to the feature of its first line. A loop inside another is a hole in
/// it. Lines that are in no loop get a remark. In degrees, the shapes are unwrapped.
void addCoastlines(Drawing& drawing, const std::vector<DrawnLine>& lines, bool isInDegrees, Remarks& remarks);

}  // namespace baker
