// A draft as the JSON of a map.
#pragma once

#include "source/import/draft.hpp"

namespace baker {

Json draftedJson(Point point);
Json draftedJson(const Ring& ring);
Json draftedHoles(const Polygon& rings);
Json draftedJson(const DraftAnchor& anchor);
/// It has its size.
Json draftedJson(const DraftIsland& island);
Json draftedJson(const DraftFeature& feature);

/// In the layout of `fmt`. Every island has its size. `record` is the map's `import`, or empty.
std::string mapTextOf(const Draft& draft, const std::vector<DraftFeature>& features = {},
                      const Json& record = {});

}  // namespace baker
