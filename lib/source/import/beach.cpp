#include "source/import/beach.hpp"

#include "geometry/repair.hpp"
#include "source/edit/operations/coastline.hpp"
#include "source/edit/operations/stretch.hpp"

namespace baker {
namespace {

/// Metres of beach on each side of a Dock, which keeps the widest cliff off it.
constexpr double beachReach = 40;
/// Metres by which a beach may miss its end, to spare the outline a vertex.
constexpr double beachSlack = 5;

}  // namespace

Beach cutBeach(Polygon& rings, RingPlace from, RingPlace to) {
    const Vec2 start = pointAt(rings.front(), from);
    const Vec2 end = pointAt(rings.front(), to);
    Polygon cut = rings;
    EdgeRun run = editing::cutStretch(cut, 0, start, end, {.slack = beachSlack});
    // Rounding moves the shore by under a millimetre, which could touch another.
    if (cut == rings || isValid(cut)) {
        rings = std::move(cut);
    } else {
        run = editing::cutStretch(rings, 0, start, end, {.slack = Box::far});
    }
    return {run.first, run.count};
}

Beach cutBeachRound(Polygon& rings, Point dock) {
    const editing::Coastline coast(rings.front());
    // Under half the way round, so that the shorter way between the ends passes the Dock.
    const double reach = std::min(beachReach, coast.perimeter() / 5);
    if (reach <= 2 * beachSlack) return {nearestOn(rings.front(), dock).edge};
    const double middle = coast.metresTo(dock);
    return cutBeach(rings, coast.placeAt(middle - reach), coast.placeAt(middle + reach));
}

std::pair<Point, Point> endsOf(const Ring& outline, Beach beach) {
    // Off the vertices, where a point would mean the lower-numbered edge.
    const std::size_t last = (beach.firstEdge + beach.width - 1) % outline.size();
    const auto shareOf = [&](std::size_t edge) { return std::min(1 / lengthOf(outline, edge), 0.5); };
    return {toGrid(pointAt(outline, {beach.firstEdge, shareOf(beach.firstEdge)})),
            toGrid(pointAt(outline, {last, 1 - shareOf(last)}))};
}

}  // namespace baker
