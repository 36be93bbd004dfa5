// An island's shores and what lies along them, as the reader finds it, whether by number or by position.
#pragma once

#include "geometry/rings.hpp"
#include "source/edit/operations/edit.hpp"
#include "source/map/map.hpp"

namespace baker::editing {

/// A place is missing where the map gives none, or one that the reader cannot use.
struct Shores {
    Polygon rings;          ///< Empty when the outline cannot be read.
    bool areSound = false;  ///< No ring crosses itself or another.
    std::string error;      ///< The first in the island's values, its rings or its harbour. Empty for none.
    std::optional<EdgeRun> harbor;
    std::vector<std::optional<EdgeRun>> beaches;
    std::vector<std::optional<RingPlace>> anchors;  ///< A free anchor has none.

    const Ring& outline() const { return rings.front(); }
    bool holds(const EdgeRun& run, std::size_t edge) const {
        return (edge + rings[run.ring].size() - run.first) % rings[run.ring].size() < run.count;
    }
    /// Whether the harbour or a beach has this edge of the outline.
    bool isBeach(std::size_t edge) const;
};

Shores shoresOf(const Json& island);
/// Refuses an island whose outline cannot be read.
Shores readableShoresOf(const Json& island);
/// Also refuses one whose shores cross.
Shores soundShoresOf(const Json& island);

bool namesItsHarbor(const Json& island);
/// False for the beach on edge 0 that an island has by default, unless a city or an anchor makes use of it.
bool meansItsHarbor(const Json& island, const Shores& shores);
bool hasCity(const Json& island);
/// Among the anchors.
std::optional<std::size_t> firstDockOf(const Json& island);

/// A ring's vertices, less a last one that repeats the first.
Ring withoutClosingVertex(Ring vertices);
/// Gives `given` these vertices, with a closing vertex if it had one.
void writeRing(Json& given, const Ring& ring);
void writeRings(Json& island, const Polygon& rings);

/// The same shores on rings that lie close to the old ones: each thing goes to the nearest place.
Shores carriedOver(const Shores& old, Polygon rings);
/// The place of `ring` that is nearest to a place of `old`.
RingPlace nearestPlace(const Ring& ring, const Ring& old, RingPlace place);

}  // namespace baker::editing
