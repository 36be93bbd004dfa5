#pragma once

#include <landbake/types.hpp>

#include "base/diagnostic.hpp"
#include "source/reader/field.hpp"

namespace baker {

/// Those of `settings.fleet.ships` that are sound, with their defaults filled in.
Json readShips(const Field& ships, Diagnostics& diagnostics);

/// For one of those.
landbake::ShipSpec toShipSpec(const Json& ship);

}  // namespace baker
