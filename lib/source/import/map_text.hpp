// The text of a map that an import writes, with one vertex a line.
#pragma once

#include "source/import/draft.hpp"

namespace baker {

/// The keys of an object in their order, each with its value's text. A value of several lines is indented as
/// for a member of an island.
using Members = std::vector<std::pair<std::string, std::string>>;

std::string polygonText(const Ring& outline);
std::string holesText(const Polygon& rings);
std::string anchorText(const DraftAnchor& anchor);
/// It has its size.
Members membersOf(const DraftIsland& island);
Members membersOf(const DraftFeature& feature);
std::string islandText(const DraftIsland& island);
std::string featureText(const DraftFeature& feature);

/// On one line, with a space after each comma and colon.
std::string valueText(const Json& value);

/// Every island has its size. `record` is the map's `import`, or empty.
std::string mapTextOf(const Draft& draft, const std::vector<DraftFeature>& features = {},
                      const Json& record = {});

}  // namespace baker
