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

Vec2 wayBetween(Vec2 from, Vec2 to) { return {to.x - from.x, to.z - from.z}; }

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

}  // namespace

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
        const auto [polygon, centre, radius] = shapeOf(tables_.atlas, tables_.atlas.features[index]);
        const std::uint64_t firstId = (std::uint64_t{index} + 1) << 32U;
        if (polygon.empty()) found.pieces.push_back({firstId, centre, centre, radius});
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Point next = polygon[(i + 1) % polygon.size()];
            if (BoxRecord::round(polygon[i], next, 0).meets(area))
                found.pieces.push_back({firstId + i, polygon[i], next});
        }
    });
    return std::move(found.pieces);
}

double Enclosures::roomAt(Point at, std::int64_t most) const {
    auto room = static_cast<double>(most);
    for (const Piece& piece : piecesNear(at, at, most)) {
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

bool Enclosures::part(Point from, Point to, std::int64_t radius) const {
    // Pieces that touch are linked for the smallest ship too, and a gap of just the ship's width is open.
    const double widestLink = std::max(2 * std::min(roomAt(from, radius), roomAt(to, radius)) - 1, touching);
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
