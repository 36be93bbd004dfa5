#include "geometry/convex_pieces.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>
#include <map>
#include <tuple>

#include "geometry/rings.hpp"
#include "geometry/triangulation.hpp"

namespace baker {
namespace {

using landbake::detail::turn;

/// A side of a piece. Side k of triangle t has the index 3 t + k.
struct Side {
    Point from;
    std::size_t previous = 0, next = 0;
    bool gone = false;
};

struct Diagonal {
    double thickness;
    std::size_t side, twin;
    auto operator<=>(const Diagonal&) const = default;
};

/// The rings without their straight corners, in millimetres from `origin`, which doubles hold exactly.
Subdivision outlineOf(std::span<const Ring> rings, Point origin) {
    Subdivision land;
    for (const std::vector<RingEdge>& loop : loopsWithLandOnLeft(rings)) {
        const std::size_t first = land.points.size();
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Point corner = loop[i].from;
            if (turn(before(loop, i).from, corner, loop[i].to) == 0) continue;
            land.borders.push_back({land.points.size(), land.points.size() + 1, 0, outside});
            land.points.push_back(
                {static_cast<double>(corner.x - origin.x), static_cast<double>(corner.z - origin.z)});
        }
        land.borders.back().to = first;
    }
    return land;
}

/// The triangle's least height.
double thicknessOf(const RegionTriangle& triangle, const std::vector<Vec2>& points) {
    const Vec2 a = points[triangle.corners[0]];
    const Vec2 b = points[triangle.corners[1]];
    const Vec2 c = points[triangle.corners[2]];
    return cross(b - a, c - a) / std::max({length(b - a), length(c - b), length(a - c)});
}

std::vector<Diagonal> diagonalsThinnestFirst(const std::vector<RegionTriangle>& triangles,
                                             const std::vector<Vec2>& points) {
    std::vector<Diagonal> diagonals;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> seen;
    for (std::size_t side = 0; side < 3 * triangles.size(); ++side) {
        const RegionTriangle& triangle = triangles[side / 3];
        if (triangle.beyond[side % 3] == outside) continue;
        const auto [twin, isFirst] =
            seen.emplace(std::minmax(triangle.corners[side % 3], after(triangle.corners, side % 3)), side);
        if (isFirst) continue;
        const double other = thicknessOf(triangles[twin->second / 3], points);
        diagonals.push_back({std::min(thicknessOf(triangle, points), other), side, twin->second});
    }
    std::ranges::sort(diagonals);
    return diagonals;
}

void removeSpareDiagonals(std::vector<Side>& sides, const std::vector<Diagonal>& diagonals,
                          std::size_t maxCorners) {
    boost::disjoint_sets_with_storage<> pieces(sides.size() / 3);
    std::vector<std::size_t> cornerCounts(sides.size() / 3, 3);
    const auto staysConvex = [&](const Side& side, const Side& twin) {
        return turn(sides[side.previous].from, side.from, sides[sides[twin.next].next].from) >= 0;
    };
    const auto bridge = [&](Side& side, const Side& twin) {
        sides[side.previous].next = twin.next;
        sides[twin.next].previous = side.previous;
        side.gone = true;
    };
    for (const Diagonal& diagonal : diagonals) {
        Side& side = sides[diagonal.side];
        Side& twin = sides[diagonal.twin];
        const std::size_t piece = pieces.find_set(diagonal.side / 3);
        const std::size_t other = pieces.find_set(diagonal.twin / 3);
        const std::size_t corners = cornerCounts[piece] + cornerCounts[other] - 2;
        if (corners > maxCorners || !staysConvex(side, twin) || !staysConvex(twin, side)) continue;
        bridge(side, twin);
        bridge(twin, side);
        pieces.link(piece, other);
        cornerCounts[pieces.find_set(piece)] = corners;
    }
}

std::vector<Ring> tracePieces(std::vector<Side> sides) {
    std::vector<Ring> pieces;
    for (std::size_t start = 0; start < sides.size(); ++start) {
        if (sides[start].gone) continue;
        Ring& piece = pieces.emplace_back();
        for (std::size_t side = start; !sides[side].gone; side = sides[side].next) {
            piece.push_back(sides[side].from);
            sides[side].gone = true;
        }
    }
    return pieces;
}

}  // namespace

std::optional<std::vector<Ring>> convexPieces(std::span<const Ring> rings, std::size_t maxCorners) {
    const Point origin = std::ranges::min(rings.front());
    const Subdivision land = outlineOf(rings, origin);
    const std::optional<std::vector<RegionTriangle>> triangles = triangulate(land);
    if (!triangles) return std::nullopt;

    std::vector<Side> sides;
    for (const RegionTriangle& triangle : *triangles) {
        const std::size_t first = sides.size();
        for (std::size_t k = 0; k < 3; ++k) {
            const Vec2 corner = land.points[triangle.corners[k]];
            const Point from{origin.x + static_cast<std::int32_t>(corner.x),
                             origin.z + static_cast<std::int32_t>(corner.z)};
            sides.push_back({from, first + (k + 2) % 3, first + (k + 1) % 3});
        }
    }
    removeSpareDiagonals(sides, diagonalsThinnestFirst(*triangles, land.points), maxCorners);
    return tracePieces(std::move(sides));
}

}  // namespace baker
