#include "bake/island/anchors.hpp"

#include <optional>

#include "base/angles.hpp"
#include "geometry/buckets.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// Metres round an anchor that is moved, within which the ground must be level.
constexpr double footRadius = 2;
constexpr int searchSteps = 48, searchDirections = 32, sightSteps = 8;

/// Looks for ground for an anchor that the game's rule leaves in the air, or under the surface.
class GroundSearch {
public:
    GroundSearch(const GroundIndex& ground, Point origin, const PlacedAnchor& byRule)
        : ground_(ground), origin_(origin), byRule_(byRule), shore_(toGrid(byRule.shore)) {}

    std::optional<double> heightAt(Point place) const {
        const std::optional<GroundSpot> spot = ground_.spotAt(offset(origin_, place));
        return spot ? std::optional(spot->height) : std::nullopt;
    }

    /// Metres between the ground and the rule's height; infinite off the island.
    double misfitAt(Point place) const {
        return std::abs(heightAt(place).value_or(Box::far) - byRule_.height);
    }

    /// The nearest place within `reach` that is level at the rule's height, and on the same stretch of land.
    std::optional<Point> nearestLevel(double reach) const {
        for (int step = 1; step <= searchSteps; ++step) {
            for (int turn = 0; turn < searchDirections; ++turn) {
                const Vec2 own = directionAt(360.0 * turn / searchDirections);
                const Vec2 way = byRule_.forward * own.z + leftOf(byRule_.forward) * own.x;
                const Point place = byRule_.position + toGrid(way * (reach * step / searchSteps));
                if (isLevel(place) && isJoinedToShore(place)) return place;
            }
        }
        return std::nullopt;
    }

    /// On the way inland from the shore point, the place whose height is nearest to the rule's. On an island
    /// with no top, that is its ridge. From a corner, the way may have to slant to find land.
    Point bestBehindShore() const {
        if (byRule_.position == shore_) return shore_;
        const Vec2 inland = offset(shore_, byRule_.position);
        for (const double slant : {0, 45, -45, 80, -80}) {
            const Vec2 own = directionAt(slant);
            if (const Point best = bestAlong(inland * own.z + leftOf(inland) * own.x); best != shore_)
                return best;
        }
        return shore_;
    }

private:
    /// Before any water. A way along the waterline counts as water, so that rounding does not decide.
    Point bestAlong(Vec2 way) const {
        const Point aside = toGrid(leftOf(unit(way)) * 0.01);
        Point best = shore_;
        for (int step = 1; step <= searchSteps; ++step) {
            const Point place = shore_ + toGrid(way * (1.0 * step / searchSteps));
            if (!heightAt(place + aside) || !heightAt(place - aside)) break;
            if (misfitAt(place) <= misfitAt(best)) best = place;
        }
        return best;
    }

    Point fromShore(Point to, double share) const { return shore_ + toGrid(offset(shore_, to) * share); }

    bool isLevel(Point place) const {
        const Vec2 ahead = byRule_.forward * footRadius;
        return std::ranges::all_of(std::array{Vec2{}, ahead, ahead * -1, leftOf(ahead), leftOf(ahead) * -1},
                                   [&](Vec2 way) { return misfitAt(place + toGrid(way)) <= anchorGap; });
    }

    bool isJoinedToShore(Point place) const {
        for (int step = 1; step < sightSteps; ++step) {
            if (!heightAt(fromShore(place, 1.0 * step / sightSteps))) return false;
        }
        return true;
    }

    const GroundIndex& ground_;
    Point origin_;
    PlacedAnchor byRule_;
    Point shore_;
};

Vec2 outwardOf(Point from, Point to) { return leftOf(unit(offset(to, from))) + Vec2{}; }

class AnchorPlacer {
public:
    AnchorPlacer(const IslandPlan& island, const IslandMeshes& meshes, double cliffSetback)
        : island_(island),
          origin_(meshes.origin),
          cliffSetback_(cliffSetback),
          ground_(indexOfGround(meshes.surface)),
          shores_(ringsWithLandOnLeft(island.rings)),
          seaward_(isCounterClockwise(island.outline()) ? -1 : 1),
          harborDock_(island.harborDock()) {}

    PlacedAnchor place(std::size_t index) const {
        const MapAnchor& anchor = island_.anchors[index];
        if (anchor.isFree()) return placedFreely(anchor);
        const PlacedAnchor placed = placedByRule(anchor);
        // With no beach to cross, it is on the waterline, and rounding may put it on either side.
        if (island_.setbackOf(anchor, cliffSetback_) == 0 && placed.height <= anchorGap) return placed;
        return grounded(placed, index == harborDock_);
    }

private:
    PlacedAnchor placedByRule(const MapAnchor& anchor) const {
        const Ring& outline = island_.outline();
        const Vec2 edge = offset(outline[anchor.edge], after(outline, anchor.edge));
        const Vec2 shore = pointAt(outline, {anchor.edge, anchor.t});
        const Vec2 forward = leftOf(unit(edge)) * seaward_ + Vec2{};  // Adding 0 turns -0 into 0.
        return {shore, toGrid(shore - forward * island_.setbackOf(anchor, cliffSetback_)),
                island_.isBeachEdge(0, anchor.edge) ? island_.profile.beachHeight : island_.profile.topHeight,
                forward, forward};
    }

    /// A harbour's patrol grid, turrets and safe zone are measured from its Dock. So that they stay where the
    /// game has them, only that Dock's height changes, unless it is off the island.
    PlacedAnchor grounded(PlacedAnchor placed, bool isHarborDock) const {
        const GroundSearch search(ground_, origin_, placed);
        if (search.misfitAt(placed.position) <= anchorGap) return placed;
        if (!isHarborDock || !search.heightAt(placed.position)) {
            const std::optional<Point> level =
                search.nearestLevel(2 * (coastWidth(island_.profile) + cliffSetback_));
            placed.position = level ? *level : search.bestBehindShore();
        }
        placed.height = toMetres(toMillimetres(search.heightAt(placed.position).value_or(0)));
        return placed;
    }

    /// Its shore may be a lagoon's. At a vertex, the normal is midway between those of the two edges.
    PlacedAnchor placedFreely(const MapAnchor& anchor) const {
        const Ring& ring = *std::ranges::min_element(
            shores_, {}, [&](const Ring& shore) { return distanceTo(shore, anchor.at); });
        const RingPlace nearest = nearestOn(ring, anchor.at);
        const std::size_t next = (nearest.edge + 1) % ring.size();
        Vec2 normal = outwardOf(ring[nearest.edge], ring[next]);
        if (nearest.t == 0) normal = unit(normal + outwardOf(before(ring, nearest.edge), ring[nearest.edge]));
        if (nearest.t == 1) normal = unit(normal + outwardOf(ring[next], after(ring, next)));
        return {pointAt(ring, nearest), anchor.at, 0, anchor.forward.value_or(normal), normal};
    }

    const IslandPlan& island_;
    Point origin_;
    double cliffSetback_;
    GroundIndex ground_;
    std::vector<Ring> shores_;
    double seaward_;  ///< 1 where the sea is left of the outline's edges, and else -1.
    std::optional<std::size_t> harborDock_;
};

}  // namespace

std::vector<PlacedAnchor> placeAnchors(const IslandPlan& island, const IslandMeshes& meshes,
                                       double cliffSetback) {
    if (island.anchors.empty()) return {};
    const AnchorPlacer placer(island, meshes, cliffSetback);
    std::vector<PlacedAnchor> placed;
    placed.reserve(island.anchors.size());
    for (std::size_t i = 0; i < island.anchors.size(); ++i) placed.push_back(placer.place(i));
    return placed;
}

}  // namespace baker
