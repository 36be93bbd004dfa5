// Lays harbours and beaches along a shore.
#include "source/edit/operations/harbor.hpp"

#include "base/angles.hpp"
#include "geometry/repair.hpp"
#include "source/edit/operations/coastline.hpp"
#include "source/edit/operations/placing.hpp"
#include "source/edit/operations/similarity.hpp"
#include "source/edit/operations/stretch.hpp"
#include "source/edit/operations/values.hpp"
#include "source/reader/read_harbor.hpp"

namespace baker::editing {
namespace {

/// Metres by which a stretch may miss its end, to spare the shore a vertex.
double slackFor(Interval stretch) { return std::clamp(widthOf(stretch) / 20, 0.05, 3.0); }

/// The edges of a stretch of one shore, which gains vertices at its ends if need be.
EdgeRun cutShore(Shores& shores, std::size_t number, const Coastline& coast, Interval stretch) {
    Polygon rings = shores.rings;
    const EdgeRun run = cutStretch(rings, number, coast.spotAt(stretch.least), coast.spotAt(stretch.most),
                                   {.slack = slackFor(stretch), .millimetres = 10});
    if (rings != shores.rings) shores = carriedOver(shores, std::move(rings));
    return run;
}

/// Takes out the vertices that only mark a harbour's ends on a straight shore, so that one which is dragged
/// leaves no trail of them. An end of its next stretch stays.
void liftHarbor(Shores& shores, const Coastline& coast, Interval next) {
    const EdgeRun run = *std::exchange(shores.harbor, std::nullopt);
    const auto endsOf = [&](EdgeRun edges) {
        const Ring& ring = shores.rings[edges.ring];
        return std::array{ring[edges.first], ring[(edges.first + edges.count) % ring.size()]};
    };
    for (const Point end : endsOf(run)) {
        const auto isAt = [&](double along) {
            return length(coast.spotAt(along) - toMetres(end)) <= slackFor(next);
        };
        if (isAt(next.least) || isAt(next.most)) continue;
        const auto endsThere = [&](const std::optional<EdgeRun>& beach) {
            return beach && std::ranges::count(endsOf(*beach), end) > 0;
        };
        Polygon rings = shores.rings;
        Ring& ring = rings.front();
        const auto vertex = std::ranges::find(ring, end);
        if (vertex == ring.end() || ring.size() <= 3 || std::ranges::any_of(shores.beaches, endsThere))
            continue;
        const auto i = static_cast<std::size_t>(vertex - ring.begin());
        if (distanceToSegment(toMetres(end), toMetres(before(ring, i)), toMetres(after(ring, i))) > 0.015)
            continue;
        ring.erase(vertex);
        shores = carriedOver(shores, std::move(rings));
    }
}

/// Puts the harbour on a stretch of the outline, as `coast` measures that.
void layHarbor(Shores& shores, const Coastline& coast, Interval stretch) {
    if (shores.harbor) liftHarbor(shores, coast, stretch);
    const EdgeRun run = cutShore(shores, 0, coast, stretch);
    shores.harbor = run;
}

void writeShores(Edit& edit, Json& island, const Shores& shores, bool hadHarbor) {
    // A new vertex is rounded, which can take it across a spit that is only millimetres wide.
    if (shores.areSound && !isValid(shores.rings)) refuse("{} is too thin there for a beach", nameOf(island));
    writeRings(island, shores.rings);
    // A new harbour is placed by position, which a merge cannot shift.
    if (!hadHarbor && shores.harbor) placeHarborByPosition(island, shores.rings, *shores.harbor);
    placeAll(edit, island, shores);
}

/// 90 m keeps the widest cliff off a Dock and its houses. It stays under half the way round.
Interval harborRound(const Coastline& coast, Point at) {
    const double reach = std::min(45.0, coast.perimeter() / 5);
    return {coast.metresTo(at) - reach, coast.metresTo(at) + reach};
}

bool belongsToHarbor(const Json& anchor) {
    const std::string type = nameKey(memberOf(anchor, "type"));
    return type == "dock" || type == "cityhouse";
}

double headingOfEdge(const Ring& ring, std::size_t edge) {
    const Vec2 way = offset(ring[edge], after(ring, edge));
    return std::atan2(way.x, way.z) / radiansInDegree;
}

/// Takes the Dock and houses of the old harbour to the same share of the new one. Unless it slides, those
/// that are within it stay.
void bringTown(Json& island, const Shores& old, Shores& shores, bool slides) {
    const Coastline was(old.outline());
    const Coastline now(shores.outline());
    const Interval from = was.stretchOf(*old.harbor);
    const Interval to = now.stretchOf(*shores.harbor);
    for (std::size_t i = 0; i < old.anchors.size(); ++i) {
        Json& anchor = island["anchors"][i];
        const bool isFree = anchor.contains("on") && isPointOnMap(memberOf(anchor, "at"));
        if (!belongsToHarbor(anchor) || !(isFree || old.anchors[i])) continue;
        const RingPlace place = isFree ? nearestOn(old.outline(), toPoint(anchor["at"])) : *old.anchors[i];
        const Vec2 spot = pointAt(old.outline(), place);
        const bool isWithin = shores.holds(*shores.harbor, nearestOn(shores.outline(), toGrid(spot)).edge);
        if (!old.holds(*old.harbor, place.edge) || (isWithin && !slides) || widthOf(from) == 0) continue;
        const double share = was.wrapped(was.metresTo(place) - from.least) / widthOf(from);
        const RingPlace target = now.placeAt(to.least + std::clamp(share, 0.02, 0.98) * widthOf(to));
        if (!isFree) {
            shores.anchors[i] = target;
            continue;
        }
        const double turn =
            headingOfEdge(shores.outline(), target.edge) - headingOfEdge(old.outline(), place.edge);
        const Vec2 move = toMetres(rounded(pointAt(shores.outline(), target)) - rounded(spot));
        applyTo(anchor, Kind::Anchor, {.about = spot, .move = move, .turn = tidy(turn)});
    }
}

Interval stretchAskedFor(const Request& request, const Shores& shores, const Coastline& coast) {
    if (!request.has("at")) return coast.stretchBetween(request.point("from"), request.point("to"));
    if (!shores.harbor) return harborRound(coast, request.point("at"));
    const double reach = widthOf(coast.stretchOf(*shores.harbor)) / 2;
    if (2 * reach > coast.perimeter() - 1) refuse("this harbour goes all round, so it cannot slide");
    const double middle = coast.metresTo(request.point("at"));
    return {middle - reach, middle + reach};
}

/// The Dock is the island's first, if it has one.
void addTown(Edit& edit, Thing thing, Shores& shores, Point at) {
    constexpr double houseSpacing = 14;
    // Metres of beach that a house leaves free, where the cliff comes down.
    constexpr double margin = 12;
    Json& island = thing.in(edit.document);
    const Coastline coast(shores.outline());
    const Interval stretch = coast.stretchOf(*shores.harbor);
    const double given =
        std::remainder(coast.metresTo(at) - stretch.least - widthOf(stretch) / 2, coast.perimeter());
    const auto add = [&](const char* type, double fromMiddle) {
        append(edit, Kind::Anchor, thing.index, {{"type", type}});
        shores.anchors.emplace_back(coast.placeAt(stretch.least + widthOf(stretch) / 2 + fromMiddle));
    };
    if (const std::optional<std::size_t> dock = firstDockOf(island); !dock) {
        add("Dock", given);
    } else if (shores.anchors[*dock]) {
        shores.anchors[*dock] = nearestOn(shores.outline(), at);
        edit.remark("the Dock that {} had is now in its harbour", nameOf(island));
    }
    for (const int step : {-1, 1, -2, 2}) {
        const double fromMiddle = given + step * houseSpacing;
        if (std::abs(fromMiddle) <= widthOf(stretch) / 2 - margin) add("CityHouse", fromMiddle);
    }
}

}  // namespace

void moveHarbor(Edit& edit) {
    Json& island = thingOf(edit, "island", Kind::Island).in(edit.document);
    const Shores old = readableShoresOf(island);
    const Coastline coast(old.outline());
    Shores shores = old;
    layHarbor(shores, coast, stretchAskedFor(edit.request, old, coast));
    if (old.harbor) bringTown(island, old, shores, edit.request.has("at"));
    writeShores(edit, island, shores, old.harbor && namesItsHarbor(island));
}

void addCity(Edit& edit, Thing thing, Point at) {
    Json& island = thing.in(edit.document);
    if (hasCity(island)) refuse("{} has a city already, and an island can have only one", nameOf(island));
    Shores shores = readableShoresOf(island);
    const auto isOnOldBeach = [&](const std::optional<RingPlace>& place) {
        return place && shores.harbor && shores.holds(*shores.harbor, place->edge);
    };
    if (std::ranges::any_of(shores.anchors, isOnOldBeach)) {
        // Those anchors would otherwise jump to the top of a cliff.
        arrayAt(island, "beaches").push_back(Json::object());
        shores.beaches.push_back(std::exchange(shores.harbor, std::nullopt));
    }
    const Coastline coast(shores.outline());
    layHarbor(shores, coast, harborRound(coast, at));
    island["cityId"] = Names(elementsOf(edit.document, "islands"), {"cityId"}).next("city");
    addTown(edit, thing, shores, at);
    writeShores(edit, island, shores, false);
}

Json beachBetween(Edit& edit, Json& island, Point from, Point to) {
    Shores shores = readableShoresOf(island);
    const std::size_t ring = ringNearest(shores.rings, from);
    if (ringNearest(shores.rings, to) != ring) refuse("both ends of a beach must be on the same shore");
    const Coastline coast(shores.rings[ring]);
    const Interval stretch = coast.stretchBetween(from, to);
    const EdgeRun run = cutShore(shores, ring, coast, stretch);
    writeShores(edit, island, shores, true);
    return beachAlong(shores.rings, run);
}

}  // namespace baker::editing
