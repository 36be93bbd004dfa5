#pragma once

#include "bake/natural/shore_field.hpp"
#include "source/map/map.hpp"

namespace baker {

/// A vertex of the waterline, on the map.
struct Station {
    Vec2 at;
    Vec2 inland;  ///< A unit vector, which turns gradually round corners.
    ShoreTraits traits;
    double room = 1;        ///< From 0, on a thin spit, to 1, with land enough behind for any cliff.
    double cove = 0;        ///< 0..1: how far the cliff stands back from the water.
    double askedBeach = 0;  ///< What the map asks for here, in `beachWidth`s.
    std::size_t next = 0;   ///< The station that follows it round its ring, with the land on the left.
    bool isInLagoon = false;
};

/// How large an island's ledges, rocks and hillocks are: 1 for the default profile of `Big`.
double featureScaleOf(const Profile& profile);

/// Metres between an island's stations, on average.
inline double spacingOf(const Profile& profile, const CoastPlan& coast) {
    return coast.detail * std::min(1.0, 0.4 + 0.6 * featureScaleOf(profile));
}

/// Each vertex of the island's rings, and points between them. Exposure comes from the island's own shape, so
/// that an edit to a neighbour leaves its coast alone.
std::vector<Station> stationsOf(const IslandPlan& island, const CoastPlan& coast);

/// One for each station: from it to the next.
std::vector<ShoreSide> sidesOf(std::span<const Station> stations);

}  // namespace baker
