#pragma once

#include <optional>

#include "bake/pieces/sea_pieces.hpp"
#include "check/sea/straits.hpp"

namespace baker {

/// Where a ship of one size enters clear water.
struct Berth {
    Point at;                            ///< The ship's own place, when it cannot.
    std::optional<std::uint32_t> basin;  ///< None then.
};

/// For a ship at sea.
Berth berthOf(Point ship, const Land& land, const Water& water, double clearance);

/// What stops a ship on a way that is narrowest at `narrowest`. Where that is wide enough, the ship fails
/// because no clear water is in sight of it, and it would need none if it fitted where it is.
Strait blockerOf(Strait narrowest, const Berth& berth, double clearance, const Land& land);

/// The least width of water that ships of this clearance are sure to pass, to the decimetre.
double widthNeededBy(double clearance);

}  // namespace baker
