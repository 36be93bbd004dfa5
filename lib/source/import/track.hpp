#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "source/map/ship_log.hpp"

namespace baker {

struct Track {
    std::vector<Vec2> points;
    std::string fault;  ///< Empty, or a line number, a colon and what is wrong there.
    /// In the order that they first come in. None unless the log has times and ships.
    std::vector<ShipLog> ships;
};

/// Reads a ship's log: rows of x and z, or any columns under a header that names those two. Columns are
/// parted by commas, semicolons, tabs or spaces; with any but commas, a comma is a decimal point. A number
/// such as "1,250" is a fault unless others in the log show that its comma does not part thousands.
///
/// With columns "time" and "ship" it gives each ship's log too, with any "heading" and "radius". A column
/// whose first value is no number is the game's own, and is passed over.
Track readTrack(std::string_view text);

}  // namespace baker
