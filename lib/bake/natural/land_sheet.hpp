#pragma once

#include <optional>

#include "bake/natural/sheet.hpp"
#include "bake/natural/stations.hpp"

namespace baker {

/// Level ground that an anchor needs.
struct PadRequest {
    Vec2 centre;
    std::optional<double> height;  ///< Without one, that of the ground there.
};

/// The ground of an island with a `coast`, open only at its outline, where y = 0. Counted from `origin`,
/// floats hold each point's place exactly. Nothing where it cannot be triangulated.
std::optional<Sheet> landSheetOf(const IslandPlan& island, Point origin, std::span<const Station> stations,
                                 const ShoreField& field, std::span<const PadRequest> pads);

}  // namespace baker
