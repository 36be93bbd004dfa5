#include "geometry/pliant_shore.hpp"

#include "geometry/rings.hpp"

namespace baker {
namespace {

/// The cosine of 75 degrees. No cape or inlet is made sharper.
constexpr double spike = 0.26;

constexpr std::size_t beadsInBlock = 64;

double leastSquareTo(const Box& box, Vec2 point) {
    const Vec2 way{std::max({box.min.x - point.x, point.x - box.max.x, 0.0}),
                   std::max({box.min.z - point.z, point.z - box.max.z, 0.0})};
    return dot(way, way);
}

double mostSquareTo(const Box& box, Vec2 point) {
    const Vec2 way{std::max(point.x - box.min.x, box.max.x - point.x),
                   std::max(point.z - box.min.z, box.max.z - point.z)};
    return dot(way, way);
}

/// On a whole centimetre, which is short to write. It stays where that would be beyond its leash.
Point pulled(const PliantShore::Bead& bead, Vec2 by) {
    constexpr double rounding = 0.01;
    const Vec2 way = offset(bead.home, bead.at) + by;
    if (bead.leash <= rounding) return bead.at;
    const Vec2 place =
        toMetres(bead.home) + way * std::min(1.0, (bead.leash - rounding) / (length(way) + 1e-9));
    return toGrid(Vec2{std::round(place.x / rounding), std::round(place.z / rounding)} * rounding);
}

}  // namespace

PliantShore::PliantShore(const Polygon& polygon, double step, const LeashOf& leashOf) {
    for (const Ring& ring : polygon) {
        const std::size_t first = beads_.size();
        for (const RingEdge& edge : edgesOf(ring)) {
            const Vec2 way = offset(edge.from, edge.to);
            const auto parts = static_cast<int>(std::ceil(length(way) / step));
            for (int part = 0; part < parts; ++part) {
                const Point at = edge.from + toGrid(way * (1.0 * part / parts));
                beads_.push_back({at, at, toMetres(at), Box::far, beads_.size() + 1, part == 0});
            }
        }
        beads_.back().next = first;
        loops_.push_back({first, beads_.size() - first});
    }
    previous_.resize(beads_.size());
    for (std::size_t i = 0; i < beads_.size(); ++i) {
        Bead& next = beads_[beads_[i].next];
        const double leash = leashOf(beads_[i].rest, next.rest);
        beads_[i].leash = std::min(beads_[i].leash, leash);
        next.leash = std::min(next.leash, leash);
        previous_[beads_[i].next] = i;
    }
    for (std::size_t first = 0; first < beads_.size(); first += beadsInBlock)
        measure(blocks_.emplace_back(Block{first, std::min(first + beadsInBlock, beads_.size())}));
}

void PliantShore::measure(Block& block) const {
    block.edges = block.rest = Box();
    for (std::size_t i = block.first; i < block.end; ++i) {
        block.edges = block.edges.with(placeOf(i)).with(placeOf(beads_[i].next));
        block.rest = block.rest.with(beads_[i].rest);
    }
}

void PliantShore::measureBlocksOf(std::span<const Move> moves) {
    std::vector<bool> isStale(blocks_.size());
    for (const Move& move : moves)
        isStale[move.bead / beadsInBlock] = isStale[previous_[move.bead] / beadsInBlock] = true;
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        if (isStale[i]) measure(blocks_[i]);
    }
}

void PliantShore::move(std::span<const Move> moves, double leastShare, bool mayGather) {
    std::vector<Bead> were;
    were.reserve(moves.size());
    for (const Move& move : moves) were.push_back(beads_[move.bead]);
    const double sharpest = std::max(sharpestAmong(moves), spike);
    for (const double share : {1.0, 0.6, 0.3}) {
        for (std::size_t i = 0; i < moves.size(); ++i)
            beads_[moves[i].bead].at = pulled(were[i], moves[i].by * share);
        measureBlocksOf(moves);
        if (sharpestAmong(moves) <= sharpest && !isPinched(moves, leastShare, mayGather) && !isCrossed(moves))
            return;
    }
    for (std::size_t i = 0; i < moves.size(); ++i) beads_[moves[i].bead] = were[i];
    measureBlocksOf(moves);
}

/// The cosine of the sharpest angle that the shore makes at any of them, with arms of a few beads.
double PliantShore::sharpestAmong(std::span<const Move> moves) const {
    double sharpest = -1;
    for (const Move& move : moves) {
        std::size_t back = move.bead;
        std::size_t ahead = move.bead;
        for (int arm = 1; arm <= 4; ++arm) {
            back = previous_[back];
            ahead = beads_[ahead].next;
            const Vec2 one = offset(beads_[move.bead].at, beads_[back].at);
            const Vec2 other = offset(beads_[move.bead].at, beads_[ahead].at);
            sharpest = std::max(sharpest, dot(one, other) / (length(one) * length(other) + 1e-12));
        }
    }
    return sharpest;
}

bool PliantShore::isPinched(std::span<const Move> moves, double leastShare, bool mayGather) const {
    std::vector<bool> isExempt(beads_.size());
    for (const Move& move : moves) isExempt[move.bead] = mayGather;
    const double least = leastShare * leastShare;
    const auto pinches = [&](const Bead& bead, const Block& block) {
        if (leastSquareTo(block.edges, toMetres(bead.at)) > least * mostSquareTo(block.rest, bead.rest))
            return false;
        for (std::size_t i = block.first; i < block.end; ++i) {
            const Vec2 atRest = beads_[i].rest - bead.rest;
            const auto now = static_cast<double>(landbake::detail::squaredDistance(bead.at, beads_[i].at));
            if (now < 1e6 * least * dot(atRest, atRest) && !isExempt[i]) return true;
        }
        return false;
    };
    return std::ranges::any_of(moves, [&](const Move& move) {
        return std::ranges::any_of(blocks_,
                                   [&](const Block& block) { return pinches(beads_[move.bead], block); });
    });
}

bool PliantShore::isCrossed(std::span<const Move> moves) const {
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const std::size_t bead = moves[i].bead;
        const bool followsLast = i > 0 && moves[i - 1].bead == previous_[bead];
        if (!isOnMap(placeOf(bead)) || crosses(bead) || (!followsLast && crosses(previous_[bead])))
            return true;
    }
    return false;
}

/// Whether the edge from this bead meets any but its two neighbours.
bool PliantShore::crosses(std::size_t edge) const {
    const Box box = Box::of(beads_[edge].at, beads_[beads_[edge].next].at);
    return std::ranges::any_of(
        blocks_, [&](const Block& block) { return block.edges.meets(box) && crossesWithin(block, edge); });
}

bool PliantShore::crossesWithin(const Block& block, std::size_t edge) const {
    const std::size_t end = beads_[edge].next;
    const Point from = beads_[edge].at;
    const Point to = beads_[end].at;
    const auto [west, east] = std::minmax(from.x, to.x);
    for (std::size_t i = block.first; i < block.end; ++i) {
        const Point a = beads_[i].at;
        const Point b = beads_[beads_[i].next].at;
        if (std::max(a.x, b.x) < west || std::min(a.x, b.x) > east) continue;
        if (i != edge && i != end && beads_[i].next != edge && landbake::detail::segmentsMeet(from, to, a, b))
            return true;
    }
    return false;
}

void PliantShore::settle() {
    for (Bead& bead : beads_) bead.rest = toMetres(bead.at);
    for (Block& block : blocks_) measure(block);
}

Polygon PliantShore::polygon() const {
    const auto isHome = [&](std::size_t i) { return beads_[i].at == beads_[i].home; };
    Polygon rings;
    for (const Loop& loop : loops_) {
        Ring& ring = rings.emplace_back();
        for (std::size_t i = loop.first; i < loop.first + loop.count; ++i) {
            if (beads_[i].isCorner || !isHome(i) || !isHome(previous_[i]) || !isHome(beads_[i].next))
                ring.push_back(beads_[i].at);
        }
    }
    return rings;
}

}  // namespace baker
