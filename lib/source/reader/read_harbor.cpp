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

/// Metres along a ring, in the order of its vertices. The places are on different edges.
double distanceAlong(const Ring& ring, RingPlace from, RingPlace to) {
    double distance = to.t * lengthOf(ring, to.edge) - from.t * lengthOf(ring, from.edge);
    for (std::size_t edge = from.edge; edge != to.edge; edge = (edge + 1) % ring.size())
        distance += lengthOf(ring, edge);
    return distance;
}

std::string shoreName(std::size_t ring) {
    return ring == 0 ? "the outline" : fmt::format("the lagoon holes[{}]", ring - 1);
}

void readBeach(MapIsland& island, const Field& beach, Diagnostics& diagnostics) {
    const Point from = toPoint(*beach["from"]);
    const std::size_t ring = ringNearest(island.rings, from);
    for (const char* key : {"to", "via"}) {
        const std::size_t other =
            beach[key].isGiven() ? ringNearest(island.rings, toPoint(*beach[key])) : ring;
        if (other == ring) continue;
        return diagnostics.push_back(
            {code::schema,
             {beach[key].pointer(), toMetres(toPoint(*beach[key]))},
             fmt::format(R"(a beach of {} is on two shores: "from" is nearest to {}, and "{}" to {})",
                         island.id, shoreName(ring), key, shoreName(other)),
             "move its points nearer to the shore that is meant"});
    }
    island.beaches.push_back(
        runBetween(island.rings, ring, from, toPoint(*beach["to"]),
                   beach["via"].isGiven() ? std::optional(toPoint(*beach["via"])) : std::nullopt));
}

}  // namespace

EdgeRun runBetween(const Polygon& rings, std::size_t number, Point from, Point to, std::optional<Point> via) {
    const Ring& ring = rings[number];
    RingPlace first = nearestOn(ring, from);
    RingPlace last = nearestOn(ring, to);
    const auto stepsTo = [&](RingPlace place) {
        return (place.edge + ring.size() - first.edge) % ring.size();
    };
    if (first.edge != last.edge && distanceAlong(ring, last, first) < distanceAlong(ring, first, last))
        std::swap(first, last);
    if (via && stepsTo(nearestOn(ring, *via)) > stepsTo(last)) {
        if (first.edge == last.edge) return {number, first.edge, ring.size()};
        std::swap(first, last);
    }
    return {number, first.edge, stepsTo(last) + 1};
}

std::size_t ringNearest(const Polygon& rings, Point point) {
    const auto distanceOf = [&](const Ring& ring) {
        return ring.empty() ? Box::far : distanceTo(ring, point);
    };
    return static_cast<std::size_t>(std::ranges::min_element(rings, {}, distanceOf) - rings.begin());
}

bool readHarbor(MapIsland& island, const Field& entry, LostHarbors lost, Diagnostics& diagnostics) {
    island.harborIsByPosition = entry["harborFrom"].isGiven() || entry["harborTo"].isGiven();
    if (!island.harborIsByPosition)
        return !island.rings.empty() && readHarborNumbers(island, entry, lost, diagnostics);
    if (!checkHarborForm(island, entry, diagnostics) || island.rings.empty()) return false;
    const EdgeRun run =
        runBetween(island.rings, 0, toPoint(*entry["harborFrom"]), toPoint(*entry["harborTo"]));
    island.harborEdge = run.first;
    island.harborWidth = run.count;
    return true;
}

void readBeaches(MapIsland& island, const Field& beaches, Diagnostics& diagnostics) {
    if (island.rings.empty() || !beaches.isSound()) return;
    for (std::size_t i = 0; i < beaches.size(); ++i) readBeach(island, beaches.element(i), diagnostics);
}

}  // namespace baker
