// Anchors have no ids, so which old one is which new one has to be worked out.
#pragma once

#include <optional>
#include <vector>

#include "inspect/diff/comparisons.hpp"

namespace baker {

/// Metres. Less than this is rounding.
inline constexpr double leastMove = 0.005;

/// An anchor in one version of a map.
struct AnchorVersion {
    std::string_view type, properties;
    RingPlace place;               ///< In its own outline's numbers.
    std::optional<Vec2> position;  ///< None when it is skipped.
    Vec2 forward;
    std::string pointer;
    const MapAnchor* source = nullptr;  ///< Null in a .land file.

    bool isByPosition() const { return source != nullptr && source->isByPosition; }
};

/// One anchor, in whichever versions have it.
struct AnchorPair {
    std::optional<AnchorVersion> before, after;
};

/// The old anchors in their order, and then those that are only new.
std::vector<AnchorPair> pairAnchors(const IslandPair& islands);

/// 0 for an edge past the last.
double edgeLength(const IslandVersion& island, std::size_t edge);

/// Whether two places of the new outline are one.
bool isAt(const IslandPair& islands, RingPlace now, RingPlace place);

/// Whether a new anchor has the old one's `t`. One from a .land file is only as good as a millimetre along
/// its edge.
bool keepsT(const IslandPair& islands, RingPlace now, RingPlace was);

}  // namespace baker
