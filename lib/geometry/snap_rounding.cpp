#include "geometry/snap_rounding.hpp"

#include <algorithm>
#include <tuple>

#include "geometry/box_tree.hpp"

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

class Cells {
public:
    Cells(const std::vector<Vec2>& points, double step) : points_(points), step_(step), tree_(boxes()) {}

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

}  // namespace

std::optional<Snapped> snapRound(const Subdivision& exact, double step) {
    Snapped snapped = roundPoints(exact.points, step);
    const Cells cells(snapped.subdivision.points, step);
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

}  // namespace baker
