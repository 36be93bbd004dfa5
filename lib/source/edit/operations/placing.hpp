// Writes where a harbour, a beach or an anchor is. What reads right already is left as it is written.
#pragma once

#include "source/edit/operations/shores.hpp"

namespace baker::editing {

/// With `harborFrom` and `harborTo`. False, with nothing done, where no two points mean these edges.
bool placeHarborByPosition(Json& island, const Polygon& rings, EdgeRun run);
/// In the island's own form, or by number where its positions cannot say it.
void placeHarbor(Edit& edit, Json& island, const Polygon& rings, EdgeRun run);
void removeHarbor(Json& island);

void placeBeach(Json& beach, const Polygon& rings, EdgeRun run);
Json beachAlong(const Polygon& rings, EdgeRun run);

/// With `at`. False, with nothing done, where no point means this place.
bool placeAnchorByPosition(Json& anchor, const Ring& outline, RingPlace place);
/// In the anchor's own form, or by position for one that has none yet.
void placeAnchor(Json& anchor, const Ring& outline, RingPlace place);

/// All that has a place in `shores`, whose rings the island has already.
void placeAll(Edit& edit, Json& island, const Shores& shores);

}  // namespace baker::editing
