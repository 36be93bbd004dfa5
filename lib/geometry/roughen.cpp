#include "geometry/roughen.hpp"

#include "base/limits.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "geometry/sculpting.hpp"
#include "geometry/simplify.hpp"

namespace baker {
namespace {

/// The lengths, in metres, that the work on one sketch goes by.
struct Proportions {
    double size = 0;  ///< About the island's width.
    double detail = 0;
    double drift = 0;  ///< The farthest that any of the shore moves.
    std::size_t vertices = 0;
};

Proportions proportionsOf(const Polygon& sketch, const Roughness& roughness) {
    constexpr double mostVertices = 1000, leastDetail = 0.5;
    double shoreline = 0;
    for (const RingEdge& edge : edgesOf(sketch)) shoreline += length(offset(edge.from, edge.to));
    const Vec2 box = Box::of(sketch.front()).size();
    const double extent = std::max(box.x, box.z);
    const double size = std::max(std::sqrt(areaOf(sketch.front())), extent / 3);
    const double usual = shoreline / std::clamp(3 * std::sqrt(shoreline), 40.0, 200.0);
    const double detail =
        std::max({roughness.detail > 0 ? roughness.detail : usual, shoreline / mostVertices, leastDetail});
    return {.size = size,
            .detail = detail,
            .drift = std::clamp((double{limit::islandSpan} - extent) / 2, 0.0,
                                (0.18 + 0.2 * roughness.amount) * size),
            .vertices = std::max(
                {static_cast<std::size_t>(shoreline / detail), vertexCount(sketch), 8 * sketch.size()})};
}

/// What holds the shore back: pinned points, and the shores of neighbours.
class Tethers {
public:
    Tethers(const Polygon& sketch, const Proportions& proportions, std::span<const Point> pinned,
            std::span<const Polygon> neighbours)
        : proportions_(proportions),
          pinned_(pinned),
          shores_(edgesWithin(Box::of(sketch.front()).grown(reach()), neighbours)),
          tree_(boxesOf(shores_)) {}

    /// The most metres that a segment of the sketch may move.
    double leashOf(Vec2 from, Vec2 to) const {
        double leash = proportions_.drift;
        for (const Point pin : pinned_)
            leash = std::min(
                leash, 0.6 * std::max(distanceToSegment(toMetres(pin), from, to) - proportions_.detail, 0.0));
        for (const std::size_t i : tree_.meeting(Box::of(from, to).grown(reach())))
            leash = std::min(leash, shareOfStrait * gapTo(shores_[i], from, to));
        return leash;
    }

private:
    /// How much of the water between two islands one of them may take.
    static constexpr double shareOfStrait = 0.28;

    static std::vector<RingEdge> edgesWithin(const Box& area, std::span<const Polygon> polygons) {
        std::vector<RingEdge> edges;
        for (const Polygon& polygon : polygons)
            std::ranges::copy_if(edgesOf(polygon), std::back_inserter(edges), [&](const RingEdge& edge) {
                return area.meets(Box::of(edge.from, edge.to));
            });
        return edges;
    }

    static double gapTo(const RingEdge& edge, Vec2 from, Vec2 to) {
        if (landbake::detail::segmentsMeet(edge.from, edge.to, toGrid(from), toGrid(to))) return 0;
        const Vec2 a = toMetres(edge.from);
        const Vec2 b = toMetres(edge.to);
        return std::min({distanceToSegment(from, a, b), distanceToSegment(to, a, b),
                         distanceToSegment(a, from, to), distanceToSegment(b, from, to)});
    }

    /// Metres beyond which a neighbour holds nothing back.
    double reach() const { return proportions_.drift / shareOfStrait; }

    Proportions proportions_;
    std::span<const Point> pinned_;
    std::vector<RingEdge> shores_;
    BoxTree tree_;
};

/// Thinning can whittle a blunt cape or inlet to a point. These vertices of `whole` would keep each blunt.
std::vector<Point> shouldersOfSpikes(const Polygon& thinned, const Polygon& whole) {
    constexpr double cosineOfSpike = 0.5;
    std::vector<Point> shoulders;
    for (std::size_t k = 0; k < thinned.size(); ++k) {
        const Ring& ring = thinned[k];
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (dot(unit(offset(ring[i], before(ring, i))), unit(offset(ring[i], after(ring, i)))) <
                cosineOfSpike)
                continue;
            const auto tip =
                static_cast<std::size_t>(std::ranges::find(whole[k], ring[i]) - whole[k].begin());
            shoulders.insert(shoulders.end(), {before(whole[k], tip), ring[i], after(whole[k], tip)});
        }
    }
    return shoulders;
}

/// Drops the beads that say least. Those on a short leash stay, since to drop one moves the shore.
Polygon thinnedOut(const PliantShore& shore, const Proportions& proportions) {
    const double tolerance = proportions.detail / 3;
    const Polygon rings = shore.polygon();
    std::vector<Point> all;
    for (const Ring& ring : rings) all.insert(all.end(), ring.begin(), ring.end());
    std::ranges::sort(all);
    std::vector<Point> kept;
    for (const PliantShore::Bead& bead : shore.beads()) {
        if (bead.leash < std::min(tolerance, proportions.drift) && std::ranges::binary_search(all, bead.at))
            kept.push_back(bead.at);
    }
    Polygon thinned;
    for (int pass = 0; pass < 4; ++pass) {
        thinned = coarsened(rings, kept, proportions.vertices, tolerance);
        const std::vector<Point> shoulders = shouldersOfSpikes(thinned, rings);
        if (shoulders.empty()) break;
        kept.insert(kept.end(), shoulders.begin(), shoulders.end());
    }
    return thinned;
}

}  // namespace

Polygon roughened(const Polygon& sketch, const Roughness& roughness, std::span<const Point> pinned,
                  std::span<const Polygon> neighbours) {
    constexpr double beadsToVertex = 4;
    const Proportions proportions = proportionsOf(sketch, roughness);
    const Tethers tethers(sketch, proportions, pinned, neighbours);
    PliantShore shore(sketch, proportions.detail / beadsToVertex,
                      [&](Vec2 from, Vec2 to) { return tethers.leashOf(from, to); });
    roundCorners(shore, proportions.size);
    carveCoast(shore, sketch, roughness, {0.7 * proportions.detail, 0.42 * proportions.size});
    // Rounding a bead to the grid can close a gap of a millimetre.
    return isValid(shore.polygon()) ? thinnedOut(shore, proportions) : sketch;
}

}  // namespace baker
