// The map that an import is making, in the map's own metres.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "source/import/drawing.hpp"
#include "source/import/options.hpp"
#include "source/map/map.hpp"

namespace baker {

struct DraftAnchor {
    std::string type;
    Point at;
    Json fields = Json::object();  ///< Its other members in the map.
};

struct DraftIsland {
    std::size_t feature = 0;  ///< In the drawing. A feature's islands follow each other, the largest first.
    std::string pointer;      ///< Its place in the imported file.
    Polygon rings;            ///< Valid.
    std::string id, cityId;
    bool isIdMadeUp = false;  ///< It has a number that another import may give to another island.
    std::optional<IslandSize> size;
    bool isSizeGiven = false;
    std::optional<std::pair<Point, Point>> harborEnds;
    std::vector<DraftAnchor> anchors;
    Json properties;
    Json fields = Json::object();  ///< The members that its properties set, such as `terrain`.
};

using Draft = std::vector<DraftIsland>;

/// What the map calls a feature.
struct DraftFeature {
    std::string pointer, id, kind;
    Json shape;   ///< The members that say where it is.
    Json fields;  ///< The others.
};

/// An island for each piece of land: scaled, rounded, repaired and simplified. Throws `ImportFault` past a
/// limit.
Draft draftOutlines(const Drawing& drawing, const ImportOptions& options, Remarks& remarks);

/// Gives each island a valid id of its own, and the size, city and other properties of its feature.
void nameIslands(Draft& draft, const Drawing& drawing, Remarks& remarks);

/// Makes each marker an anchor of the island that it is on, or else of the nearest, and gives a Dock its
/// beach.
void addAnchors(Draft& draft, const Drawing& drawing, double scale, Remarks& remarks);

/// Makes free anchors of those that lie beyond the coast, inland or at sea, so that they stay where they are.
void freeAnchors(DraftIsland& island, double coastWidth);

std::vector<DraftFeature> draftFeatures(const Drawing& drawing, double scale, Remarks& remarks);

/// Each name as it is where that can be an id, and otherwise something like it.
std::vector<std::string> distinctIds(const std::vector<std::string>& names);

}  // namespace baker
