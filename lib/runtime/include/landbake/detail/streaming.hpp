// SPDX-License-Identifier: MIT
// Which regions a position calls for, in millimetres. The baker asks too, for the memory budget.
#pragma once

#include <landbake/detail/atlas_format.hpp>
#include <landbake/detail/marks.hpp>

namespace landbake::detail {

/// The first region that covers the point; or else the nearest named one; or else `noRegion`.
std::uint32_t regionAt(const Atlas& atlas, Point point);

/// Adds the regions that some point within `margin` of this one wants loaded. The set has room for all.
void addWanted(const Atlas& atlas, Point point, std::uint32_t hops, std::int64_t margin, IndexSet& wanted);

/// Then adds those that the portals near it lead to.
void addPortalTargets(const Atlas& atlas, Point point, std::int64_t margin, IndexSet& wanted);

}  // namespace landbake::detail
