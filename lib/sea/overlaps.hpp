#pragma once

#include "geometry/contacts.hpp"
#include "model/diagnostic.hpp"

namespace baker {

/// Warns of islands that overlap or touch, at the later one of each pair. An island in a pile names only
/// the first few that it meets, and a pile past the limit is an error.
Diagnostics checkOverlaps(std::span<const Island> islands, const Contacts& contacts);

}  // namespace baker
