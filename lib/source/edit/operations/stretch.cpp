#include "source/edit/operations/stretch.hpp"

#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

Point vertexAt(Ring& ring, Vec2 spot, CutTolerance tolerance) {
    const RingPlace place = nearestOn(ring, toGrid(spot));
    const Point nearest = place.t < 0.5 ? ring[place.edge] : after(ring, place.edge);
    if (length(toMetres(nearest) - spot) <= tolerance.slack) return nearest;
    return *ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(place.edge) + 1,
                        rounded(spot, tolerance.millimetres));
}

}  // namespace

EdgeRun cutStretch(Polygon& rings, std::size_t number, Vec2 from, Vec2 to, CutTolerance tolerance) {
    Ring ring = rings[number];
    const Point first = vertexAt(ring, from, tolerance);
    const Point last = vertexAt(ring, to, tolerance);
    if (first == last) return {number, nearestOn(rings[number], toGrid(from)).edge, 1};
    const auto indexOf = [&](Point vertex) {
        return static_cast<std::size_t>(std::ranges::find(ring, vertex) - ring.begin());
    };
    const EdgeRun run{number, indexOf(first), (indexOf(last) + ring.size() - indexOf(first)) % ring.size()};
    rings[number] = std::move(ring);
    return run;
}

}  // namespace baker::editing
