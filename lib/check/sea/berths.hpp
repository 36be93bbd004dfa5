#pragma once

#include "bake/pieces/sea_pieces.hpp"
#include "check/sea/straits.hpp"

namespace baker {

/// Where a ship of one size enters clear water.
struct Berth {
    Point at;  ///< The ship's own place, when it cannot.
    bool isClear = false;
};

/// For a ship at sea. Only the land and the water of the tables are read.
Berth berthOf(Point ship, const landbake::detail::Tables& tables, double clearance);

/// What stops a ship on a way that is narrowest at `narrowest`. Where that is wide enough, the ship fails
/// because no clear water is in sight of it, and it would need none if it fitted where it is.
Strait blockerOf(Strait narrowest, const Berth& berth, double clearance, const Land& land);

/// The least width of water that ships of this clearance are sure to pass, to the decimetre.
double widthNeededBy(double clearance);

}  // namespace baker
