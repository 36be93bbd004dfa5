// SPDX-License-Identifier: MIT
// Two pieces are linked where the ship cannot pass between them. Two points are parted when some loop of
// links goes round one and not the other, which is when it crosses the line between them an odd number of
// times.
#include "enclosure.hpp"

#include <unordered_map>

#include <landbake/detail/land.hpp>
#include <landbake/detail/shape.hpp>

namespace landbake::detail {
namespace {

/// The widest gap that is only rounding.
constexpr double touching = 0.5;

/// The pieces of land have the ids below those of any feature.
std::uint64_t firstIdOf(std::uint32_t feature) { return (std::uint64_t{feature} + 1) << 32U; }

Vec2 wayBetween(Vec2 from, Vec2 to) { return {to.x - from.x, to.z - from.z}; }

Point shifted(Point from, Vec2 way, double times) {
    return toGrid({(from.x + way.x * times) / 1000, (from.z + way.z * times) / 1000});
}

Vec2 footOn(Point from, Point to, Point point) {
    if (from == to) return inMillimetres(from);
    const double share = std::clamp(
        static_cast<double>(along(from, to, point)) / static_cast<double>(squaredDistance(from, to)), 0.0,
        1.0);
    return {from.x + share * (to.x - from.x), from.z + share * (to.z - from.z)};
}

/// The shortest line from one segment to another.
struct Bridge {
    Vec2 start, end;
    double span() const { return length(wayBetween(start, end)); }
};

Bridge bridgeBetween(Point a, Point b, Point c, Point d) {
    const auto before = static_cast<double>(turn(c, d, a));
    const auto after = static_cast<double>(turn(c, d, b));
    if (before != after && a != b && segmentsMeet(a, b, c, d)) {
        const double share = before / (before - after);
        const Vec2 meeting{a.x + share * (b.x - a.x), a.z + share * (b.z - a.z)};
        return {meeting, meeting};
    }
    return std::min({Bridge{inMillimetres(a), footOn(c, d, a)}, Bridge{inMillimetres(b), footOn(c, d, b)},
                     Bridge{footOn(a, b, c), inMillimetres(c)}, Bridge{footOn(a, b, d), inMillimetres(d)}},
                    [](const Bridge& one, const Bridge& other) { return one.span() < other.span(); });
}

/// Whether a path crosses the line from `from` to `to` an odd number of times. It passes neither end.
bool crossesOddly(Point from, Point to, const std::array<Vec2, 4>& path) {
    const Vec2 line = inMillimetres(to - from);
    bool isOdd = false;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec2 start = wayBetween(inMillimetres(from), path[i - 1]);
        const Vec2 end = wayBetween(inMillimetres(from), path[i]);
        const double before = cross(line, start);
        const double after = cross(line, end);
        if ((before > 0) == (after > 0)) continue;
        const double share = before / (before - after);
        const double place = dot(line, start) * (1 - share) + dot(line, end) * share;
        isOdd ^= place > 0 && place < dot(line, line);
    }
    return isOdd;
}

/// Whether a mover's path goes through a gap. It carries its passengers where they could not sail.
bool isFerriedThrough(const Atlas& atlas, const Bridge& gap) {
    const auto pointOf = [](Vec2 end) { return toGrid({end.x / 1000, end.z / 1000}); };
    const Point from = pointOf(gap.start);
    const Point to = pointOf(gap.end);
    bool isFerried = false;
    forEachFeatureNear(atlas, BoxRecord::round(from, to, 0), [&](std::uint32_t index) {
        const std::span<const MoverKey> keys = slice(atlas.keys, atlas.features[index].keys);
        for (std::size_t i = 1; i < keys.size(); ++i)
            isFerried |= keys[i - 1].at != keys[i].at && segmentsMeet(keys[i - 1].at, keys[i].at, from, to);
    });
    return isFerried;
}

/// Whether a mover's deck comes within `reach` of a shape.
bool isPassedByMover(const Atlas& atlas, const Shape& shape, BoxRecord bounds, std::int64_t reach) {
    bool isPassed = false;
    forEachFeatureNear(atlas, BoxRecord::round(bounds.min, bounds.max, reach), [&](std::uint32_t index) {
        const FeatureRecord& mover = atlas.features[index];
        const std::span<const MoverKey> keys = slice(atlas.keys, mover.keys);
        if (keys.empty()) return;
        double deck = mover.radius;
        for (const Point corner : slice(atlas.points, mover.polygon))
            deck = std::max(deck, distance(mover.at, corner));
        for (std::size_t i = 1; i < keys.size(); ++i)
            isPassed |= entryOf(shape, keys[i - 1].at, keys[i].at, nearestWhole(deck) + reach).has_value();
    });
    return isPassed;
}

/// A circle's is within it, so that it closes no gap that the circle leaves.
std::vector<Point> outlineOf(const Shape& shape) {
    std::vector<Point> outline(shape.polygon.begin(), shape.polygon.end());
    if (!outline.empty()) return outline;
    constexpr int steps = 64;
    // Round a square, since a sine differs between platforms.
    for (const Vec2 side : {Vec2{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        for (int step = -steps / 2; step < steps / 2; ++step) {
            const double along = 2.0 * step / steps;
            const Vec2 out = unit(Vec2{side.x - side.z * along, side.z + side.x * along});
            outline.push_back(shifted(shape.center, out, shape.radius));
        }
    }
    return outline;
}

}  // namespace

Enclosures::Enclosures(const Tables& tables, std::vector<bool> isWall, std::int64_t radius)
    : tables_(tables), isWall_(std::move(isWall)), radius_(radius) {
    const Atlas& atlas = tables.atlas;
    for (std::uint32_t index = 0; index < isWall_.size(); ++index) {
        const FeatureRecord& wall = atlas.features[index];
        if (isWall_[index] && wall.kind == FeatureKind::Hazard &&
            isPassedByMover(atlas, shapeOf(atlas, wall), wall.bounds, radius))
            breached_[index] = outlineBetweenFerries(index);
    }
}

std::vector<Enclosures::Piece> Enclosures::outlineBetweenFerries(std::uint32_t hazard) const {
    constexpr double shortestPiece = 1000;
    constexpr double mostPiecesInEdge = 256;
    const std::vector<Point> outline = outlineOf(shapeOf(tables_.atlas, tables_.atlas.features[hazard]));
    std::vector<Piece> pieces;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Point start = outline[i];
        const Vec2 edge = inMillimetres(outline[(i + 1) % outline.size()] - start);
        const int count = static_cast<int>(std::min(length(edge) / shortestPiece, mostPiecesInEdge)) + 1;
        const auto pointAt = [&](int step) { return shifted(start, edge, 1.0 * step / count); };
        for (int step = 0; step < count; ++step) {
            const Point from = pointAt(step);
            const Point to = pointAt(step + 1);
            const std::int64_t reach = radius_ + nearestWhole(distance(from, to));
            if (!isPassedByMover(tables_.atlas, {.center = from}, {from, from}, reach))
                pieces.push_back({firstIdOf(hazard) + pieces.size(), from, to});
        }
    }
    return pieces;
}

std::vector<Enclosures::Piece> Enclosures::piecesNear(Point from, Point to, std::int64_t reach) const {
    struct Found {
        const EdgeRecord* firstEdge;
        std::vector<Piece> pieces;
    } found{tables_.land.edges.data(), {}};
    const auto addEdge = [](void* context, const EdgeRecord& edge) {
        Found& all = *static_cast<Found*>(context);
        all.pieces.push_back({static_cast<std::uint64_t>(&edge - all.firstEdge), edge.from, edge.to});
    };
    forEachEdgeNear(tables_.land, from, to, reach, addEdge, &found);

    const BoxRecord area = BoxRecord::round(from, to, reach);
    forEachFeatureNear(tables_.atlas, area, [&](std::uint32_t index) {
        if (!isWall_[index]) return;
        if (const auto breached = breached_.find(index); breached != breached_.end()) {
            for (const Piece& piece : breached->second) {
                if (BoxRecord::round(piece.from, piece.to, 0).meets(area)) found.pieces.push_back(piece);
            }
            return;
        }
        const auto [polygon, centre, radius] = shapeOf(tables_.atlas, tables_.atlas.features[index]);
        const std::uint64_t firstId = firstIdOf(index);
        if (polygon.empty()) found.pieces.push_back({firstId, centre, centre, radius});
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point next = polygon[(i + 1) % polygon.size()];
            if (BoxRecord::round(polygon[i], next, 0).meets(area))
                found.pieces.push_back({firstId + i, polygon[i], next});
        }
    });
    return std::move(found.pieces);
}

double Enclosures::roomAt(Point at) const {
    auto room = static_cast<double>(radius_);
    for (const Piece& piece : piecesNear(at, at, radius_)) {
        const Bridge bridge{inMillimetres(at), footOn(piece.from, piece.to, at)};
        room = std::min(room, bridge.span() - static_cast<double>(piece.thickness));
    }
    return room;
}

bool Enclosures::isAfloat(Point at) const {
    bool isFree = !isLand(tables_.land, at);
    forEachFeatureNear(tables_.atlas, {at, at}, [&](std::uint32_t index) {
        isFree &= !isWall_[index] || !isNear(shapeOf(tables_.atlas, tables_.atlas.features[index]), at);
    });
    return isFree;
}

bool Enclosures::part(Point from, Point to) const {
    // Pieces that touch are linked for the smallest ship too, and a gap of just the ship's width is open.
    const double widestLink = std::max(2 * std::min(roomAt(from), roomAt(to)) - 1, touching);
    const std::int64_t reach = nearestWhole(widestLink) + 1;
    // For each piece, whether the links from the seed of its group to its start cross the line oddly.
    std::unordered_map<std::uint64_t, bool> isOdd;
    for (const Piece& seed : piecesNear(from, to, reach)) {
        if (!isOdd.emplace(seed.id, false).second) continue;
        for (std::vector<Piece> pending{seed}; !pending.empty();) {
            const Piece piece = pending.back();
            pending.pop_back();
            for (const Piece& next : piecesNear(piece.from, piece.to, piece.thickness + reach)) {
                const Bridge bridge = bridgeBetween(piece.from, piece.to, next.from, next.to);
                const double gap = bridge.span() - static_cast<double>(piece.thickness + next.thickness);
                if (gap > widestLink || (gap > touching && isFerriedThrough(tables_.atlas, bridge))) continue;
                const bool odd = isOdd[piece.id] != crossesOddly(from, to,
                                                                 {inMillimetres(piece.from), bridge.start,
                                                                  bridge.end, inMillimetres(next.from)});
                const auto [known, isNew] = isOdd.emplace(next.id, odd);
                if (known->second != odd) return true;
                if (isNew) pending.push_back(next);
            }
        }
    }
    return false;
}

}  // namespace landbake::detail
