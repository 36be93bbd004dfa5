#pragma once

#include "base/diagnostic.hpp"
#include "source/map/contacts.hpp"

namespace baker {

/// Warns of islands that overlap or touch, at the later one of each pair. An island in a pile names only
/// the first few that it meets, and a pile past the limit is an error.
Diagnostics checkOverlaps(std::span<const MapIsland> islands, const Contacts& contacts);

}  // namespace baker
