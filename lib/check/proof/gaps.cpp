#include "check/proof/checks.hpp"

#include <fmt/format.h>

#include <boost/pending/disjoint_sets.hpp>
#include <landbake/detail/gates.hpp>
#include <landbake/detail/land.hpp>

#include "base/wording.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// A way round is no gap once it is this share of the way all round the barrier's margin. With nothing beside
/// the barrier, it is a half.
constexpr double longestWayRound = 0.75;

/// Places along an edge to look across a barrier from. A long one may be on land but for a short stretch.
constexpr int crossingTries = 64;

/// Whether a point is within the convex hull of a ring: no vertex then has all the others to its left.
bool surrounds(std::span<const Point> ring, Point point) {
    return std::ranges::all_of(ring, [&](Point a) {
        return a == point || std::ranges::any_of(ring, [&](Point b) { return turn(point, a, b) < 0; });
    });
}

/// For each feature that bars the way, how many separate stretches of open water lie along it and along all
/// that it is joined to. A gate across a channel has two.
std::vector<std::size_t> countFronts(const Rooms& rooms) {
    const std::size_t count = rooms.features().size();
    const WaterMesh& mesh = rooms.water().mesh;
    boost::disjoint_sets_with_storage<> groups(count);
    boost::disjoint_sets_with_storage<> fronts(mesh.points.size());
    std::vector<std::pair<std::size_t, std::size_t>> corners;  // A feature, and a corner in front of it.
    for (std::size_t index = 0; index < count; ++index) {
        for (const Rooms::Side side : rooms.entrancesOf(index)) {
            const std::vector<std::uint32_t>& covers =
                rooms.coversOf(rooms.roomOf(rooms.opposite(side).triangle));
            for (const std::size_t other : covers) groups.union_set(index, other);
            if (!covers.empty()) continue;
            const std::array<std::uint32_t, 3>& ends = mesh.triangles[side.triangle].corners;
            fronts.union_set<std::size_t>(ends[side.side], after(ends, side.side));
            corners.emplace_back(index, ends[side.side]);
        }
    }
    std::vector<std::set<std::size_t>> ofGroups(count);
    for (const auto& [index, corner] : corners)
        ofGroups[groups.find_set(index)].insert(fronts.find_set(corner));
    std::vector<std::size_t> counts(count);
    for (std::size_t index = 0; index < count; ++index)
        counts[index] = ofGroups[groups.find_set(index)].size();
    return counts;
}

class GapFinder {
public:
    explicit GapFinder(MapSurvey& survey)
        : rooms_(survey.rooms),
          router_(survey.router),
          features_(rooms_.features()),
          tables_(rooms_.tables()) {
        for (const Feature feature : features_)
            passages_.push_back(barsPlayer(feature) ? feature.passage() : Passage::Open);
    }

    Diagnostics find() {
        const std::vector<std::size_t> fronts = countFronts(rooms_);
        Diagnostics diagnostics;
        for (std::size_t i = 0; i < features_.size(); ++i) {
            const Feature barrier = features_[i];
            if (!isSolidBarrier(barrier) || guardsSomething(i)) continue;
            std::optional<Vec2> gap = gapOnShortWayRound(i);
            if (!gap && fronts[i] == 1 && (hasLock(barrier) || isOneWay(barrier))) gap = looseEndOf(i);
            if (!gap) continue;
            diagnostics.push_back(
                {code::barrierGap,
                 {rooms_.part().pointerTo(barrier, "id"), *gap},
                 fmt::format("ships with a clearance of {} can sail round {}, through a gap at {}",
                             metres(toMetres(rooms_.radius())), barrier.id(), coordinates(*gap)),
                 "extend it onto the land at both ends, or to the next barrier"});
        }
        return diagnostics;
    }

private:
    /// Whether `test(other)` holds for anything to touch, hit or use, other than a barrier, that lies near.
    template <class Test>
    bool anyPrizeNear(Feature barrier, const Test& test) const {
        const BoxRecord box = BoxRecord::of(shapeOf(barrier).polygon);
        bool isFound = false;
        forEachFeatureNear(
            tables_.atlas, BoxRecord::round(box.min, box.max, rooms_.radius()), [&](std::uint32_t i) {
                const Feature other = features_[i];
                isFound =
                    isFound || (hasTrigger(other) && other.kind() != FeatureKind::Barrier && test(other));
            });
        return isFound;
    }

    /// One that lies over or round another feature, as a crate or a cage does, is not meant to close a
    /// channel.
    bool guardsSomething(std::size_t index) const {
        const Feature barrier = features_[index];
        return anyPrizeNear(
            barrier, [&](Feature other) { return surrounds(shapeOf(barrier).polygon, centreOf(other)); });
    }

    /// For a gate with water on one side only: a corner that lies at sea. Nothing where it may plug a nook
    /// that is too small to sail in, with a prize in it.
    std::optional<Vec2> looseEndOf(std::size_t index) const {
        const Feature gate = features_[index];
        const auto isInNook = [&](Feature other) {
            return other.kind() != FeatureKind::Switch &&
                   isNear(shapeOf(gate), centreOf(other), rooms_.radius() + shapeOf(other).radius);
        };
        const std::span<const Point> corners = shapeOf(gate).polygon;
        const auto end = std::ranges::find_if(corners, [&](Point at) { return !isLand(tables_.land, at); });
        if (end == corners.end() || rooms_.entrancesOf(index).empty() || anyPrizeNear(gate, isInNook))
            return std::nullopt;
        return toMetres(*end);
    }

    /// The first place beyond a barrier's margin along a ray, if that is clear water in sight of the start.
    std::optional<MeshPoint> berthBeside(std::size_t index, Vec2 start, Vec2 way) const {
        const Feature barrier = features_[index];
        const std::int64_t margin = widestMargin(recordOf(barrier), rooms_.radius()) + 100;
        const double step = std::max(length(Box::of(shapeOf(barrier).polygon).size()), toMetres(margin)) / 50;
        Vec2 point = start;
        while (isNear(shapeOf(barrier), toGrid(point), margin)) point = point + way * step;
        if (!isOnMap(point) || !isOnMap(start) || isBlocked(tables_.land, toGrid(start), toGrid(point)))
            return std::nullopt;
        const std::optional<MeshPoint> berth = locate(viewOf(rooms_.water().mesh), toGrid(point));
        return berth && !firstObstruction(tables_, {passages_, true}, berth->at, berth->at, margin)
                   ? berth
                   : std::nullopt;
    }

    /// Two that face each other across it. Its longest edges most likely lie across the channel.
    std::optional<std::array<MeshPoint, 2>> berthsAcross(std::size_t index) const {
        std::vector<RingEdge> edges = edgesOf(polygonOf(features_[index]));
        std::ranges::stable_sort(edges, {},
                                 [](const RingEdge& edge) { return -squaredDistance(edge.from, edge.to); });
        for (const RingEdge& edge : std::span(edges).first(std::min<std::size_t>(edges.size(), 32))) {
            if (2 * distance(edge.from, edge.to) < distance(edges[0].from, edges[0].to)) break;
            // From the middle outward.
            for (int step = 1; step < crossingTries; ++step) {
                const int fromMiddle = step % 2 == 0 ? step / 2 : -step / 2;
                const double share = 0.5 + static_cast<double>(fromMiddle) / crossingTries;
                const Vec2 start = lerp(toMetres(edge.from), toMetres(edge.to), share);
                const std::optional<MeshPoint> front =
                    berthBeside(index, start, normalOfEdge(edge.from, edge.to));
                const std::optional<MeshPoint> back =
                    front ? berthBeside(index, start, normalOfEdge(edge.to, edge.from)) : std::nullopt;
                if (back) return std::array{*front, *back};
            }
        }
        return std::nullopt;
    }

    std::optional<Vec2> gapOnShortWayRound(std::size_t index) {
        const auto berths = berthsAcross(index);
        if (!berths) return std::nullopt;
        double perimeter = 2 * std::numbers::pi * static_cast<double>(rooms_.radius());
        for (const RingEdge& edge : edgesOf(polygonOf(features_[index])))
            perimeter += distance(edge.from, edge.to);
        // Both ways, for the sake of a one-way passage.
        const auto [front, back] = *berths;
        const double longest = longestWayRound * perimeter / 1000;
        const std::array ways = {router_.wayBetween(front, back, passages_, longest),
                                 router_.wayBetween(back, front, passages_, longest)};
        if (ways[0].empty() || ways[1].empty()) return std::nullopt;
        const Vec2 middle = lerp(toMetres(front.at), toMetres(back.at), 0.5);
        const Vec2 across = unit(leftOf(offset(front.at, back.at)));
        const std::vector<Point>& way = ways[ways[0].size() > ways[1].size() ? 0 : 1];
        return toMetres(std::ranges::max(
            way, {}, [&](Point point) { return std::abs(dot(toMetres(point) - middle, across)); }));
    }

    const Rooms& rooms_;
    Router& router_;
    landbake::ListOf<Feature> features_;
    const landbake::detail::Tables& tables_;
    std::vector<Passage> passages_;  ///< As in a new game, where only deadly hazards count.
};

}  // namespace

Diagnostics checkGaps(MapSurvey& survey) { return GapFinder(survey).find(); }

}  // namespace baker
