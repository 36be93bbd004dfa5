// Anchors have no ids, so which old one is which new one has to be worked out.
#pragma once

#include <optional>
#include <vector>

#include "inspect/diff/island_pair.hpp"

namespace baker {

/// Metres. Less than this is rounding.
inline constexpr double leastMove = 0.005;

struct OldAnchor {
    const MapAnchor* anchor;
    Vec2 position;
    RingPlace followed;  ///< Its stretch of shore, in the new outline's numbers.
    Vec2 forward;
};

struct NewAnchor {
    const MapAnchor* anchor;
    std::optional<Vec2> position;  ///< None when it is skipped.
    Vec2 forward;
};

/// One anchor, in whichever versions have it.
struct AnchorPair {
    std::optional<OldAnchor> before;
    std::optional<NewAnchor> after;
};

/// The old anchors in their order, and then those that are only new.
std::vector<AnchorPair> pairAnchors(const IslandPair& islands);

/// 0 for an edge past the last.
double edgeLength(const MapIsland& island, std::size_t edge);

/// Whether a new anchor is at this place of the new outline.
bool isAt(const IslandPair& islands, const MapAnchor& now, RingPlace place);

/// Whether a new anchor has the old one's `t`. One from a .land file is only as good as a millimetre along
/// its edge.
bool keepsT(const IslandPair& islands, const MapAnchor& now, const MapAnchor& was);

}  // namespace baker
