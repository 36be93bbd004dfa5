#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/plane.hpp"

namespace baker {

struct Track {
    std::vector<Vec2> points;
    std::string fault;  ///< Empty, or a line number, a colon and what is wrong there.
};

/// Reads a ship's log: rows of x and z, or any columns under a header that names those two. Columns are
/// parted by commas, semicolons, tabs or spaces; with any but commas, a comma is a decimal point. A number
/// such as "1,250" is a fault unless others in the log show that its comma does not part thousands.
Track readTrack(std::string_view text);

}  // namespace baker
