// The plan of an island's surface: each skeleton face cut where its slope changes.
#pragma once

#include <optional>
#include <vector>

#include "bake/island/shoreline.hpp"
#include "geometry/skeleton.hpp"
#include "geometry/subdivision.hpp"

namespace baker {

/// The regions are the sea (`outside`), the top, and for each shore edge its rock and its sand.
inline constexpr RegionId topRegion = 0;
inline RegionId rockOf(std::size_t edge) { return static_cast<RegionId>(2 * edge + 1); }
inline RegionId sandOf(std::size_t edge) { return static_cast<RegionId>(2 * edge + 2); }
inline bool isSand(RegionId region) { return region > topRegion && region % 2 == 0; }
/// The shore edge of a region of rock or sand.
inline std::size_t edgeOf(RegionId region) { return static_cast<std::size_t>(region - 1) / 2; }

struct Bands {
    Subdivision plan;
    std::vector<double> insets;  ///< One for each point.
};

/// Cuts beach faces at `beachWidth`, and all faces at `topInset`, past which everything is top. Each arc
/// is cut once at each level, so that the faces on its two sides share the point. Gives nothing for a
/// skeleton with a face that does not close.
std::optional<Bands> cutIntoBands(const Shoreline& shoreline, const Skeleton& skeleton, double beachWidth,
                                  double topInset);

}  // namespace baker
