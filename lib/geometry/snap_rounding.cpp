#include "geometry/snap_rounding.hpp"

#include <algorithm>
#include <tuple>

#include "geometry/box_tree.hpp"
#include "geometry/rings.hpp"

namespace baker {
namespace {

/// One side of a piece of border. `from` is the lower index.
struct Claim {
    std::size_t from, to;
    RegionId region;
    int side;  ///< 1 on the left, -1 on the right.

    auto key() const { return std::tie(from, to, region); }
};

bool precedes(Vec2 a, Vec2 b) { return std::tie(a.x, a.z) < std::tie(b.x, b.z); }

/// Cells are shifted by a sliver that no likely slope hits, so that a border between round coordinates
/// does not run exactly along a cell's side or through its corner.
Vec2 cellShift(double step) { return Vec2{0.000'731'7, 0.000'293'3} * step; }

Vec2 roundTo(double step, Vec2 point) {
    const Vec2 shifted = point - cellShift(step);
    return {std::round(shifted.x / step) * step + 0.0, std::round(shifted.z / step) * step + 0.0};
}

Snapped roundPoints(const std::vector<Vec2>& exact, double step) {
    Snapped snapped;
    std::vector<Vec2>& points = snapped.subdivision.points;
    for (const Vec2 point : exact) points.push_back(roundTo(step, point));
    std::ranges::sort(points, precedes);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    for (const Vec2 point : exact) {
        const auto found = std::ranges::lower_bound(points, roundTo(step, point), precedes);
        snapped.pointOf.push_back(static_cast<std::size_t>(found - points.begin()));
    }
    return snapped;
}

class SnapCells {
public:
    SnapCells(const std::vector<Vec2>& points, double step) : points_(points), step_(step), tree_(boxes()) {}

    /// The points whose cells the segment passes, in the order that it does.
    std::vector<std::size_t> passedBy(Vec2 from, Vec2 to) const {
        const Vec2 way = to - from;
        const double halfWidth = (std::abs(way.x) + std::abs(way.z)) * step_ / 2;
        std::vector<std::size_t> passed = tree_.meeting(Box::of(from, to));
        std::erase_if(passed,
                      [&](std::size_t i) { return std::abs(cross(way, centre(i) - from)) > halfWidth; });
        // A segment never goes back on either axis, so this orders its cells exactly.
        const Vec2 forward{std::copysign(1, way.x), std::copysign(1, way.z)};
        std::ranges::sort(passed, {}, [&](std::size_t i) { return dot(points_[i], forward); });
        return passed;
    }

private:
    Vec2 centre(std::size_t index) const { return points_[index] + cellShift(step_); }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        for (std::size_t i = 0; i < points_.size(); ++i) all.push_back(Box::around(centre(i), step_ / 2));
        return all;
    }

    const std::vector<Vec2>& points_;
    double step_;
    BoxTree tree_;
};

/// Sums the claims of each region on each piece, and drops those that cancel.
std::vector<Claim> netClaims(std::vector<Claim> claims) {
    std::ranges::sort(claims, {}, &Claim::key);
    std::vector<Claim> net;
    for (const Claim& claim : claims) {
        if (net.empty() || net.back().key() != claim.key()) {
            net.push_back(claim);
        } else if ((net.back().side += claim.side) == 0) {
            net.pop_back();
        }
    }
    return net;
}

/// Every vertex and crossing, in millimetres.
std::vector<Vec2> pointsOf(const std::vector<RingEdge>& edges) {
    const std::vector<Box> boxes = boxesOf(edges);
    const BoxTree tree(boxes);
    std::vector<Vec2> points;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const RingEdge& edge = edges[i];
        points.push_back(inMillimetres(edge.from));
        for (const std::size_t j : tree.meeting(boxes[i])) {
            const RingEdge& other = edges[j];
            if (j <= i || edge.to == other.from || edge.from == other.to) continue;
            if (!landbake::detail::segmentsMeet(edge.from, edge.to, other.from, other.to)) continue;
            // A crossing is itself rounded, so one on the side of a cell marks the next cell too.
            for (const Vec2 doubt : {Vec2{1, 1}, Vec2{1, -1}, Vec2{-1, 1}, Vec2{-1, -1}})
                points.push_back(meetingPoint(edge, other) * 1000 + doubt * 1e-5);
        }
    }
    return points;
}

Point wholePoint(Vec2 point) {
    return {static_cast<std::int32_t>(point.x), static_cast<std::int32_t>(point.z)};
}

/// Sums the pieces that coincide, and leaves out the points that none uses.
Arrangement merged(const std::vector<Vec2>& points, std::vector<WoundEdge> pieces) {
    std::vector<bool> isUsed(points.size());
    for (const WoundEdge& piece : pieces) isUsed[piece.from] = isUsed[piece.to] = true;
    Arrangement arrangement;
    std::vector<std::size_t> kept;
    for (std::size_t i = 0; i < points.size(); ++i) {
        kept.push_back(arrangement.points.size());
        if (isUsed[i]) arrangement.points.push_back(wholePoint(points[i]));
    }
    std::ranges::sort(pieces, {}, [](const WoundEdge& piece) { return std::pair(piece.from, piece.to); });
    std::vector<WoundEdge>& edges = arrangement.edges;
    for (const auto& [from, to, winding, isWall] : pieces) {
        if (edges.empty() || edges.back().from != kept[from] || edges.back().to != kept[to])
            edges.push_back({kept[from], kept[to], 0, false});
        edges.back().winding += winding;
        edges.back().isWall |= isWall;
    }
    return arrangement;
}

}  // namespace

std::optional<Snapped> snapRound(const Subdivision& exact, double step) {
    Snapped snapped = roundPoints(exact.points, step);
    const SnapCells cells(snapped.subdivision.points, step);
    std::vector<Claim> claims;
    for (const Border& border : exact.borders) {
        const std::vector<std::size_t> path =
            cells.passedBy(exact.points[border.from], exact.points[border.to]);
        for (std::size_t i = 1; i < path.size(); ++i) {
            const auto [low, high] = std::minmax(path[i - 1], path[i]);
            const int side = path[i - 1] == low ? 1 : -1;
            claims.push_back({low, high, border.left, side});
            claims.push_back({low, high, border.right, -side});
        }
    }

    // Claims on a piece sum to zero, so a sound piece is left with one pair.
    const std::vector<Claim> net = netClaims(std::move(claims));
    std::vector<Border>& borders = snapped.subdivision.borders;
    for (std::size_t i = 0; i < net.size(); i += 2) {
        const Claim& first = net[i];
        const bool repeated =
            !borders.empty() && borders.back().from == first.from && borders.back().to == first.to;
        if (repeated || i + 1 == net.size() || first.side * net[i + 1].side != -1) return std::nullopt;
        const RegionId other = net[i + 1].region;
        borders.push_back(first.side > 0 ? Border{first.from, first.to, first.region, other}
                                         : Border{first.from, first.to, other, first.region});
    }
    return snapped;
}

Arrangement arrange(std::span<const Ring> loops, std::span<const Vec2> cuts, std::span<const Ring> traces) {
    std::vector<RingEdge> edges = edgesOf(loops);
    const std::size_t walls = edges.size();
    std::ranges::copy(edgesOf(traces), std::back_inserter(edges));
    std::vector<Vec2> exact = pointsOf(edges);
    for (const Vec2 cut : cuts) exact.push_back(cut * 1000);
    const std::vector<Vec2> points = roundPoints(exact, 1).subdivision.points;
    const SnapCells cells(points, 1);
    std::vector<WoundEdge> pieces;
    std::vector<TracePiece> traced;
    for (std::size_t e = 0; e < edges.size(); ++e) {
        const RingEdge& edge = edges[e];
        const std::vector<std::size_t> path =
            cells.passedBy(inMillimetres(edge.from), inMillimetres(edge.to));
        for (std::size_t i = 1; i < path.size(); ++i) {
            const auto [low, high] = std::minmax(path[i - 1], path[i]);
            const int winding = path[i - 1] == low ? 1 : -1;
            pieces.push_back({low, high, e < walls ? winding : 0, e < walls});
            if (e >= walls)
                traced.push_back(
                    {wholePoint(points[path[i - 1]]), wholePoint(points[path[i]]), edge.ring, edge.number});
        }
    }
    Arrangement arrangement = merged(points, std::move(pieces));
    arrangement.traces = std::move(traced);
    return arrangement;
}

}  // namespace baker
