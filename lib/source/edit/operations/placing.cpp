#include "source/edit/operations/placing.hpp"

#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"
#include "source/reader/read_harbor.hpp"

namespace baker::editing {
namespace {

/// Metres within which an anchor counts as being in its place. Rounding to centimetres needs most of it.
constexpr double sameSpot = 0.008;

/// Less the edges of no length at its ends, which a position cannot name.
EdgeRun withoutIdleEnds(const Ring& ring, EdgeRun run) {
    const auto isIdle = [&](std::size_t step) {
        return lengthOf(ring, (run.first + step) % ring.size()) == 0;
    };
    for (; run.count > 0 && isIdle(0); --run.count) run.first = (run.first + 1) % ring.size();
    while (run.count > 0 && isIdle(run.count - 1)) --run.count;
    return run;
}

std::size_t edgesWithLength(const Ring& ring, EdgeRun run) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < run.count; ++i)
        count += lengthOf(ring, (run.first + i) % ring.size()) > 0 ? 1U : 0U;
    return count;
}

bool isSameStretch(const Ring& ring, EdgeRun one, EdgeRun other) {
    const std::size_t edges = edgesWithLength(ring, one);
    return edges == edgesWithLength(ring, other) &&
           (withoutIdleEnds(ring, one).first == withoutIdleEnds(ring, other).first ||
            edges == edgesWithLength(ring, {one.ring, 0, ring.size()}));
}

/// A point of an edge, a metre or less from its start or from its end, and nearer to it than to any other.
Point pointNearEnd(const Ring& ring, std::size_t edge, bool isStart) {
    const double share = std::min(1 / lengthOf(ring, edge), 0.5);
    const Vec2 spot = pointAt(ring, {edge, isStart ? share : 1 - share});
    return rounded(spot, nearestOn(ring, rounded(spot)).edge == edge ? 10 : 1);
}

using Ends = std::pair<Point, Point>;

/// Pairs of points that may mean a run that has a length, those that keep most of what is written first.
std::vector<Ends> endsToTry(const Ring& ring, EdgeRun run, const Json& givenFrom, const Json& givenTo) {
    const std::size_t lastEdge = (run.first + run.count - 1) % ring.size();
    const Point first = pointNearEnd(ring, run.first, true);
    const Point last = pointNearEnd(ring, lastEdge, false);
    std::vector<Ends> ends;
    if (isPointOnMap(givenFrom) && isPointOnMap(givenTo)) {
        const Point from = toPoint(givenFrom);
        const Point to = toPoint(givenTo);
        ends = {{from, to}, {from, last}, {first, to}, {from, first}, {last, to}};
    }
    ends.emplace_back(first, last);
    // For a run of nearly half the ring, the way between its inner ends may still be the shorter.
    ends.emplace_back(pointNearEnd(ring, run.first, false), pointNearEnd(ring, lastEdge, true));
    return ends;
}

/// Points of a ring that has moved may still name their edges from far off, but not for long.
bool isBesideShore(const Ring& ring, Ends ends) {
    constexpr double farthest = 50;
    return std::max(distanceTo(ring, ends.first), distanceTo(ring, ends.second)) <= farthest;
}

bool means(const Polygon& rings, EdgeRun run, Ends ends, std::optional<Point> via = {}) {
    return isSameStretch(rings[run.ring], run, runBetween(rings, run.ring, ends.first, ends.second, via));
}

bool beachMeans(const Polygon& rings, EdgeRun run, Ends ends, std::optional<Point> via) {
    const auto isOnItsRing = [&](Point point) { return ringNearest(rings, point) == run.ring; };
    return isOnItsRing(ends.first) && isOnItsRing(ends.second) && (!via || isOnItsRing(*via)) &&
           means(rings, run, ends, via);
}

void writeBeach(Json& beach, Ends ends, std::optional<Point> via) {
    beach["from"] = jsonOf(ends.first);
    beach["to"] = jsonOf(ends.second);
    beach.erase("via");
    if (via) beach["via"] = jsonOf(*via);
}

bool meansPlace(const Ring& outline, Point at, RingPlace place, double leeway) {
    const RingPlace read = nearestOn(outline, at);
    return read.edge == place.edge && std::abs(read.t - place.t) * lengthOf(outline, place.edge) <= leeway;
}

void placeAnchorByNumber(Json& anchor, const Ring& outline, RingPlace place) {
    const double edge = lengthOf(outline, place.edge);
    anchor.erase("at");
    anchor["edge"] = place.edge;
    const double given = std::clamp(numberOr(0.5, memberOf(anchor, "t")), 0.0, 1.0);
    if (std::abs(given - place.t) * edge <= sameSpot) return;
    // As many decimals as tell one centimetre from the next.
    anchor["t"] = tidy(place.t, static_cast<int>(std::ceil(std::log10(edge))) + 2);
}

}  // namespace

bool placeHarborByPosition(Json& island, const Polygon& rings, EdgeRun run) {
    run = withoutIdleEnds(rings.front(), run);
    if (run.count == 0) return false;
    const std::vector<Ends> tries =
        endsToTry(rings.front(), run, memberOf(island, "harborFrom"), memberOf(island, "harborTo"));
    const auto ends = std::ranges::find_if(
        tries, [&](Ends pair) { return means(rings, run, pair) && isBesideShore(rings.front(), pair); });
    if (ends == tries.end()) return false;
    island.erase("harborEdge");
    island.erase("harborWidth");
    island["harborFrom"] = jsonOf(ends->first);
    island["harborTo"] = jsonOf(ends->second);
    return true;
}

void placeHarbor(Edit& edit, Json& island, const Polygon& rings, EdgeRun run) {
    if (island.contains("harborFrom") || island.contains("harborTo")) {
        if (placeHarborByPosition(island, rings, run)) return;
        edit.remark("the harbour of {} is now placed by edge number, since no two points mean its edges",
                    nameOf(island));
        island.erase("harborFrom");
        island.erase("harborTo");
    }
    setUnlessDefault(island, "harborEdge", run.first, 0);
    setUnlessDefault(island, "harborWidth", run.count, 1);
}

void removeHarbor(Json& island) {
    for (const char* key : {"harborEdge", "harborFrom", "harborTo"}) island.erase(key);
    island["harborWidth"] = 0;
}

void placeBeach(Json& beach, const Polygon& rings, EdgeRun run) {
    const Ring& ring = rings[run.ring];
    run = withoutIdleEnds(ring, run);
    if (run.count == 0) return;
    const EdgeRun farHalf =
        withoutIdleEnds(ring, {run.ring, (run.first + run.count / 2) % ring.size(), run.count});
    const Point middle = pointNearEnd(ring, farHalf.first, true);
    std::vector<std::optional<Point>> vias = {std::nullopt, middle};
    if (isPointOnMap(memberOf(beach, "via"))) vias.emplace(vias.begin(), toPoint(beach["via"]));
    for (const Ends& ends : endsToTry(ring, run, memberOf(beach, "from"), memberOf(beach, "to"))) {
        for (const std::optional<Point>& via : vias) {
            if (beachMeans(rings, run, ends, via) && isBesideShore(ring, ends))
                return writeBeach(beach, ends, via);
        }
    }
    // What is left is a beach that goes all round, or one on shores that lie on each other.
    const Point start = pointNearEnd(ring, run.first, true);
    const bool isAllRound = isSameStretch(ring, run, {run.ring, 0, ring.size()});
    const Point end =
        isAllRound ? start : pointNearEnd(ring, (run.first + run.count - 1) % ring.size(), false);
    writeBeach(beach, {start, end}, middle);
}

Json beachAlong(const Polygon& rings, EdgeRun run) {
    Json beach = Json::object();
    placeBeach(beach, rings, run);
    if (beach.empty()) refuse("that beach would have no length");
    return beach;
}

bool placeAnchorByPosition(Json& anchor, const Ring& outline, RingPlace place) {
    // A vertex means the lower-numbered edge, so a point for the other one must be a step along it.
    constexpr double step = 0.02;
    const double edge = lengthOf(outline, place.edge);
    if (edge == 0) return false;
    if (isPointOnMap(memberOf(anchor, "at")) && meansPlace(outline, toPoint(anchor["at"]), place, sameSpot))
        return true;
    const double margin = std::min(step / edge, 0.5);
    const Vec2 within = pointAt(outline, {place.edge, std::clamp(place.t, margin, 1 - margin)});
    for (const Point at : {rounded(pointAt(outline, place)), rounded(within), rounded(within, 1)}) {
        if (!meansPlace(outline, at, place, step + sameSpot)) continue;
        anchor.erase("edge");
        anchor.erase("t");
        anchor["at"] = jsonOf(at);
        return true;
    }
    return false;
}

void placeAnchor(Json& anchor, const Ring& outline, RingPlace place) {
    if (anchor.contains("edge") || !placeAnchorByPosition(anchor, outline, place))
        placeAnchorByNumber(anchor, outline, place);
}

void placeAll(Edit& edit, Json& island, const Shores& shores) {
    if (shores.harbor) placeHarbor(edit, island, shores.rings, *shores.harbor);
    for (std::size_t i = 0; i < shores.beaches.size(); ++i) {
        if (const auto& run = shores.beaches[i]) placeBeach(island["beaches"][i], shores.rings, *run);
    }
    for (std::size_t i = 0; i < shores.anchors.size(); ++i) {
        if (const auto& place = shores.anchors[i])
            placeAnchor(island["anchors"][i], shores.outline(), *place);
    }
}

}  // namespace baker::editing
