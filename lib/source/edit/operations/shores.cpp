#include "source/edit/operations/shores.hpp"

#include "source/edit/operations/things.hpp"
#include "source/edit/operations/values.hpp"
#include "source/reader/read_harbor.hpp"
#include "source/reader/read_rings.hpp"
#include "source/reader/schema_check.hpp"

namespace baker::editing {
namespace {

std::optional<RingPlace> placeOfAnchor(const Field& anchor, const Ring& outline) {
    if (anchor["on"].isGiven()) return std::nullopt;
    if (anchor["at"].isGiven()) {
        if (!anchor["at"].isSound() || anchor["edge"].isGiven() || anchor["t"].isGiven()) return std::nullopt;
        return nearestOn(outline, toPoint(*anchor["at"]));
    }
    if (!anchor["edge"].isUsable() || !anchor["t"].isSound()) return std::nullopt;
    const double edge = *anchor["edge"];
    if (edge < 0 || edge >= static_cast<double>(outline.size())) return std::nullopt;
    return RingPlace{static_cast<std::size_t>(edge), std::clamp(numberOf(anchor, "anchor", "t"), 0.0, 1.0)};
}

std::optional<EdgeRun> runOfBeach(const Field& beach, const Polygon& rings) {
    if (!beach.isSound()) return std::nullopt;
    const Point from = toPoint(*beach["from"]);
    const Point to = toPoint(*beach["to"]);
    const std::optional<Point> via =
        beach["via"].isGiven() ? std::optional(toPoint(*beach["via"])) : std::nullopt;
    const std::size_t ring = ringNearest(rings, from);
    if (ringNearest(rings, to) != ring || (via && ringNearest(rings, *via) != ring)) return std::nullopt;
    return runBetween(rings, ring, from, to, via);
}

std::size_t vertexNearest(const Ring& ring, Point point) {
    const RingPlace place = nearestOn(ring, point);
    return (place.edge + (place.t < 0.5 ? 0 : 1)) % ring.size();
}

/// As `nearestOn`. But the two sides of a thin spit are as near as each other, give or take the rounding of
/// their vertices, so of those it takes the one that runs along `way`.
std::size_t edgeNearest(const Ring& ring, Point point, Vec2 way) {
    constexpr double rounding = 0.04;
    const auto distanceOf = [&](std::size_t edge) {
        return distanceToSegment({}, offset(point, ring[edge]), offset(point, after(ring, edge)));
    };
    const auto runsAlong = [&](std::size_t edge) {
        return dot(offset(ring[edge], after(ring, edge)), way) > 0;
    };
    std::size_t nearest = nearestOn(ring, point).edge;
    if (runsAlong(nearest)) return nearest;
    double least = rounding;
    for (std::size_t edge = 0; edge < ring.size(); ++edge) {
        if (!runsAlong(edge) || distanceOf(edge) >= least) continue;
        least = distanceOf(edge);
        nearest = edge;
    }
    return nearest;
}

/// Between the vertices that are nearest to the run's ends.
std::optional<EdgeRun> carriedRun(const EdgeRun& run, const Polygon& old, const Polygon& rings) {
    const Ring& was = old[run.ring];
    if (old.size() != rings.size() && run.ring > 0) return std::nullopt;
    const Ring& ring = rings[run.ring];
    if (ring.size() < 3) return std::nullopt;
    if (ring == was) return run;
    if (run.count == was.size()) return EdgeRun{run.ring, 0, ring.size()};
    std::size_t first = vertexNearest(ring, was[run.first]);
    std::size_t end = vertexNearest(ring, was[(run.first + run.count) % was.size()]);
    if (first == end)
        return EdgeRun{run.ring, nearestOn(ring, toGrid(pointAt(was, {run.first, 0.5}))).edge, 1};
    if (isCounterClockwise(was) != isCounterClockwise(ring)) std::swap(first, end);
    return EdgeRun{run.ring, first, (end + ring.size() - first) % ring.size()};
}

}  // namespace

bool Shores::isBeach(std::size_t edge) const {
    const auto hasIt = [&](const std::optional<EdgeRun>& run) {
        return run && run->ring == 0 && holds(*run, edge);
    };
    return hasIt(harbor) || std::ranges::any_of(beaches, hasIt);
}

Shores shoresOf(const Json& island) {
    Shores shores;
    shores.beaches.resize(elementsOf(island, "beaches").size());
    shores.anchors.resize(elementsOf(island, "anchors").size());
    Json map = {{"islands", Json::array({island})}};
    Faults faults;
    Diagnostics found;
    if (!island.is_object() || !checkAgainstSchema(map, faults, found)) return shores;
    const Field entry = Field(map, faults)["islands"].element(0);
    RingsRead read = readRings(entry, nameOf(island), found);
    if (read.rings.empty()) return shores;

    MapIsland plan;
    plan.id = nameOf(island);
    plan.rings = std::move(read.rings);
    if (readHarbor(plan, entry, LostHarbors::Unknown, found) && plan.harborWidth > 0)
        shores.harbor = EdgeRun{0, plan.harborEdge, plan.harborWidth};
    for (std::size_t i = 0; i < shores.beaches.size() && entry["holes"].isSound(); ++i)
        shores.beaches[i] = runOfBeach(entry["beaches"].element(i), plan.rings);
    for (std::size_t i = 0; i < shores.anchors.size(); ++i)
        shores.anchors[i] = placeOfAnchor(entry["anchors"].element(i), plan.outline());
    shores.rings = std::move(plan.rings);
    shores.areSound = read.areSound;
    if (const Diagnostics errors = errorsAmong(std::move(found)); !errors.empty())
        shores.error = errors.front().message;
    return shores;
}

Shores readableShoresOf(const Json& island) {
    Shores shores = shoresOf(island);
    if (shores.rings.empty()) refuse("the outline of {} cannot be read; mend that first", nameOf(island));
    return shores;
}

Shores soundShoresOf(const Json& island) {
    Shores shores = readableShoresOf(island);
    if (!shores.areSound) refuse("{} has an error, so mend that first: {}", nameOf(island), shores.error);
    return shores;
}

bool namesItsHarbor(const Json& island) {
    return std::ranges::any_of(std::array{"harborEdge", "harborWidth", "harborFrom", "harborTo"},
                               [&](const char* key) { return island.contains(key); });
}

bool meansItsHarbor(const Json& island, const Shores& shores) {
    const auto standsInIt = [&](const std::optional<RingPlace>& place) {
        return place && shores.holds(*shores.harbor, place->edge);
    };
    return shores.harbor &&
           (namesItsHarbor(island) || hasCity(island) || std::ranges::any_of(shores.anchors, standsInIt));
}

bool hasCity(const Json& island) { return !textOf(memberOf(island, "cityId")).empty(); }

std::optional<std::size_t> firstDockOf(const Json& island) {
    const Json::array_t& anchors = elementsOf(island, "anchors");
    for (std::size_t i = 0; i < anchors.size(); ++i) {
        if (nameKey(memberOf(anchors[i], "type")) == "dock") return i;
    }
    return std::nullopt;
}

Ring withoutClosingVertex(Ring vertices) {
    if (vertices.size() > 1 && vertices.front() == vertices.back()) vertices.pop_back();
    return vertices;
}

void writeRing(Json& given, const Ring& ring) {
    const bool wasClosed = given.is_array() && given.size() > 1 && given.front() == given.back();
    given = jsonOf(ring);
    // A last vertex that lies on the first would be dropped, and its edge with it.
    if (ring.size() > 1 && (wasClosed || ring.front() == ring.back())) given.push_back(jsonOf(ring.front()));
}

void writeRings(Json& island, const Polygon& rings) {
    writeRing(island["polygon"], rings.front());
    if (rings.size() == 1 && elementsOf(island, "holes").empty()) return;
    Json& holes = arrayAt(island, "holes");
    holes.get_ref<Json::array_t&>().resize(rings.size() - 1);
    for (std::size_t hole = 1; hole < rings.size(); ++hole) writeRing(holes[hole - 1], rings[hole]);
    if (holes.empty()) island.erase("holes");
}

Shores carriedOver(const Shores& old, Polygon rings) {
    Shores shores = old;
    shores.rings = std::move(rings);
    if (old.harbor) shores.harbor = carriedRun(*old.harbor, old.rings, shores.rings);
    for (std::optional<EdgeRun>& beach : shores.beaches) {
        if (beach) beach = carriedRun(*beach, old.rings, shores.rings);
    }
    for (std::optional<RingPlace>& place : shores.anchors) {
        if (place) place = nearestPlace(shores.outline(), old.outline(), *place);
    }
    return shores;
}

RingPlace nearestPlace(const Ring& ring, const Ring& old, RingPlace place) {
    const double edge = lengthOf(old, place.edge);
    const Vec2 spot = pointAt(old, place);
    if (edge == 0) return nearestOn(ring, toGrid(spot));
    // At a vertex, a step along its own edge tells which of the two is meant.
    const double step = std::min(0.05 / edge, 0.5);
    const Point within = toGrid(pointAt(old, {place.edge, std::clamp(place.t, step, 1 - step)}));
    const double sense = isCounterClockwise(ring) == isCounterClockwise(old) ? 1 : -1;
    const std::size_t found =
        edgeNearest(ring, within, offset(old[place.edge], after(old, place.edge)) * sense);
    return {found, nearestAlong(spot, toMetres(ring[found]), toMetres(after(ring, found)))};
}

}  // namespace baker::editing
