#include "source/import/beach.hpp"

#include "geometry/repair.hpp"

namespace baker {
namespace {

/// Metres of beach on each side of a Dock, which keeps the widest cliff off it.
constexpr double beachReach = 40;
/// Metres by which a beach may miss its end, to spare the outline a vertex.
constexpr double beachSlack = 5;

/// The place that lies this many metres on, in the order of the vertices.
RingPlace alongShore(const Ring& outline, RingPlace place, double distance) {
    for (;;) {
        const double edge = lengthOf(outline, place.edge);
        if (distance <= (1 - place.t) * edge) return {place.edge, place.t + distance / edge};
        distance -= (1 - place.t) * edge;
        place = {(place.edge + 1) % outline.size(), 0};
    }
}

/// The vertex at or near a place. `other` is kept at its point when the outline gains one.
Point vertexAt(Polygon& rings, RingPlace place, RingPlace& other) {
    const Ring& outline = rings.front();
    const Point nearest = place.t < 0.5 ? outline[place.edge] : after(outline, place.edge);
    const Point exact = toGrid(pointAt(outline, place));
    if (distance(nearest, exact) <= beachSlack * 1000) return nearest;
    Polygon cut = rings;
    cut.front().insert(cut.front().begin() + static_cast<std::ptrdiff_t>(place.edge) + 1, exact);
    // Rounding moves the shore by under a millimetre, which could touch another.
    if (!isValid(cut)) return nearest;
    const Point kept = toGrid(pointAt(outline, other));
    rings = std::move(cut);
    other = nearestOn(rings.front(), kept);
    return exact;
}

}  // namespace

Beach cutBeach(Polygon& rings, RingPlace from, RingPlace to) {
    const Point first = vertexAt(rings, from, to);
    const Point last = vertexAt(rings, to, from);
    const Ring& outline = rings.front();
    const auto indexOf = [&](Point vertex) {
        return static_cast<std::size_t>(std::ranges::find(outline, vertex) - outline.begin());
    };
    if (first == last) return {from.edge};
    return {indexOf(first), (indexOf(last) + outline.size() - indexOf(first)) % outline.size()};
}

Beach cutBeachRound(Polygon& rings, Point dock) {
    const Ring& outline = rings.front();
    double perimeter = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) perimeter += lengthOf(outline, i);
    // Under half the way round, so that the shorter way between the ends passes the Dock.
    const double reach = std::min(beachReach, perimeter / 5);
    const RingPlace middle = nearestOn(outline, dock);
    if (reach <= 2 * beachSlack) return {middle.edge};
    return cutBeach(rings, alongShore(outline, middle, perimeter - reach),
                    alongShore(outline, middle, reach));
}

std::pair<Point, Point> endsOf(const Ring& outline, Beach beach) {
    // Off the vertices, where a point would mean the lower-numbered edge.
    const std::size_t last = (beach.firstEdge + beach.width - 1) % outline.size();
    const auto shareOf = [&](std::size_t edge) { return std::min(1 / lengthOf(outline, edge), 0.5); };
    return {toGrid(pointAt(outline, {beach.firstEdge, shareOf(beach.firstEdge)})),
            toGrid(pointAt(outline, {last, 1 - shareOf(last)}))};
}

}  // namespace baker
