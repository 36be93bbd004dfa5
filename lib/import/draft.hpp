// The map that an import is making, in the map's own metres.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/drawing.hpp"
#include "import/options.hpp"
#include "model/map.hpp"

namespace baker {

struct DraftAnchor {
    std::string type;
    Point at;
    Json properties;
};

struct DraftIsland {
    std::size_t feature = 0;  ///< In the drawing. A feature's islands follow each other, the largest first.
    std::string pointer;      ///< Its place in the imported file.
    Polygon rings;            ///< Valid.
    std::string id, cityId;
    std::optional<IslandSize> size;
    std::optional<std::pair<Point, Point>> harborEnds;
    std::vector<DraftAnchor> anchors;
    Json properties;
};

using Draft = std::vector<DraftIsland>;

/// An island for each piece of land: scaled, rounded, repaired and simplified. Throws `ImportFault` past a
/// limit.
Draft draftOutlines(const Drawing& drawing, const ImportOptions& options, Remarks& remarks);

/// Gives each island a valid id of its own, and the size, city and other properties of its feature.
void nameIslands(Draft& draft, const Drawing& drawing, Remarks& remarks);

/// Makes each marker an anchor of the island that it is on, or else of the nearest, and gives a Dock its
/// beach.
void addAnchors(Draft& draft, const Drawing& drawing, double scale, Remarks& remarks);

/// A map file with one vertex a line. Every island has its size.
std::string mapTextOf(const Draft& draft);

}  // namespace baker
