#pragma once

#include "source/import/draft.hpp"

namespace baker {

/// Brings the outline, the lagoons and the anchors of a drafted island into its earlier version in a map's
/// document. The harbour and the anchors stay where they were, and go with an island that was only moved. One
/// whose ground is gone follows the drawing, or else gets a remark.
void reshapeIsland(const MapIsland& island, const DraftIsland& drafted, Json& document, Remarks& remarks);

}  // namespace baker
