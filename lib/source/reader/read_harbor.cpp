#include "source/reader/read_harbor.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "geometry/rings.hpp"
#include "source/map/island_wording.hpp"

namespace baker {
namespace {

bool readHarborNumbers(MapIsland& island, const Field& entry, LostHarbors lost, Diagnostics& diagnostics) {
    if (!entry["harborEdge"].isSound() || !entry["harborWidth"].isSound()) return false;
    const double first = numberOf(entry, "island", "harborEdge");
    const double width = numberOf(entry, "island", "harborWidth");
    const auto edgeCount = static_cast<double>(island.outline().size());
    if (width == 0) return true;
    if (width > edgeCount) {
        diagnostics.push_back(
            {code::harborWidth,
             {entry["harborWidth"].pointer()},
             fmt::format("{} has only {} edges, so its harborWidth of {} makes them all harbour", island.id,
                         edgeCount, width),
             "harborWidth counts edges, not metres"});
    }
    if (first < 0 || first >= edgeCount) {
        diagnostics.push_back(
            {code::harborEdge,
             {entry["harborEdge"].pointer()},
             fmt::format("{}, so its harbour cannot start on edge {}", edgeRange(island), first),
             "edges count from 0; for an island with no harbour, set harborWidth to 0"});
        if (lost == LostHarbors::Unknown || first < 0 || first > limit::islandVertices) return false;
        island.lostHarborEdge = static_cast<std::size_t>(first);
    } else {
        island.harborEdge = static_cast<std::size_t>(first);
    }
    island.harborWidth = static_cast<std::size_t>(std::min(width, edgeCount));
    return true;
}

/// The island gives harborFrom or harborTo.
bool checkHarborForm(const MapIsland& island, const Field& entry, Diagnostics& diagnostics) {
    const char* given = entry["harborFrom"].isGiven() ? "harborFrom" : "harborTo";
    for (const char* key : {"harborEdge", "harborWidth"}) {
        if (!entry[key].isGiven()) continue;
        diagnostics.push_back({code::schema,
                               {entry[given].pointer(), true},
                               fmt::format("{} has both {} and {}, which are two ways to place its harbour",
                                           island.id, given, key),
                               "keep harborFrom and harborTo, or harborEdge and harborWidth",
                               Note{fmt::format("{} is here", key), {entry[key].pointer(), true}}});
        return false;
    }
    for (const char* key : {"harborFrom", "harborTo"}) {
        if (entry[key].isGiven()) continue;
        diagnostics.push_back(
            {code::schema,
             {entry[given].pointer(), true},
             fmt::format("{} has {} but no {}", island.id, given, key),
             fmt::format("add \"{}\", a point at the harbour's other end; for one edge, give the same point",
                         key)});
        return false;
    }
    return entry["harborFrom"].isSound() && entry["harborTo"].isSound();
}

/// Metres along the outline, in the order of its vertices. The places are on different edges.
double distanceAlong(const Ring& outline, RingPlace from, RingPlace to) {
    double distance = to.t * lengthOf(outline, to.edge) - from.t * lengthOf(outline, from.edge);
    for (std::size_t edge = from.edge; edge != to.edge; edge = (edge + 1) % outline.size())
        distance += lengthOf(outline, edge);
    return distance;
}

void placeHarbor(MapIsland& island, Point from, Point to) {
    const Ring& outline = island.outline();
    RingPlace first = nearestOn(outline, from);
    RingPlace last = nearestOn(outline, to);
    if (first.edge != last.edge && distanceAlong(outline, last, first) < distanceAlong(outline, first, last))
        std::swap(first, last);
    island.harborEdge = first.edge;
    island.harborWidth = (last.edge + outline.size() - first.edge) % outline.size() + 1;
}

}  // namespace

bool readHarbor(MapIsland& island, const Field& entry, LostHarbors lost, Diagnostics& diagnostics) {
    island.harborIsByPosition = entry["harborFrom"].isGiven() || entry["harborTo"].isGiven();
    if (!island.harborIsByPosition)
        return !island.rings.empty() && readHarborNumbers(island, entry, lost, diagnostics);
    if (!checkHarborForm(island, entry, diagnostics) || island.rings.empty()) return false;
    placeHarbor(island, toPoint(*entry["harborFrom"]), toPoint(*entry["harborTo"]));
    return true;
}

}  // namespace baker
