#include "geometry/rings.hpp"

#include <algorithm>

#include "geometry/box_tree.hpp"

namespace baker {

using landbake::detail::onSegment;
using landbake::detail::turn;

namespace {

std::int64_t twiceSignedArea(const Ring& ring) {
    // Partial sums may wrap round; the total fits.
    std::uint64_t area = 0;
    for (std::size_t i = 0; i < ring.size(); ++i)
        area += static_cast<std::uint64_t>(turn(ring[0], ring[i], after(ring, i)));
    return static_cast<std::int64_t>(area);
}

bool doublesBack(const RingEdge& in, const RingEdge& out) {
    return in.to == out.from && turn(in.from, in.to, out.to) == 0 &&
           landbake::detail::along(in.to, in.from, out.to) > 0;
}

/// Edges that follow each other share a vertex, and are at fault only when one doubles back on the other.
/// `i` is below `j`.
bool clash(std::span<const RingEdge> edges, std::size_t i, std::size_t j) {
    const RingEdge& a = edges[i];
    const RingEdge& b = edges[j];
    const bool closeTheRing =
        (i == 0 || edges[i - 1].ring != a.ring) && (j + 1 == edges.size() || edges[j + 1].ring != b.ring);
    if (a.ring == b.ring && (j == i + 1 || closeTheRing)) return doublesBack(a, b) || doublesBack(b, a);
    return landbake::detail::segmentsMeet(a.from, a.to, b.from, b.to);
}

}  // namespace

std::vector<RingEdge> edgesOf(std::span<const Ring> rings) {
    std::vector<RingEdge> edges;
    if (!rings.empty()) edges.reserve(rings[0].size());
    for (std::size_t r = 0; r < rings.size(); ++r) {
        for (std::size_t i = 0; i < rings[r].size(); ++i) {
            if (rings[r][i] != after(rings[r], i)) edges.push_back({rings[r][i], after(rings[r], i), r, i});
        }
    }
    return edges;
}

std::vector<Box> boxesOf(std::span<const RingEdge> edges) {
    std::vector<Box> boxes;
    boxes.reserve(edges.size());
    for (const RingEdge& edge : edges) boxes.push_back(Box::of(edge.from, edge.to));
    return boxes;
}

bool isCounterClockwise(const Ring& ring) { return twiceSignedArea(ring) > 0; }

double areaOf(const Ring& ring) { return std::abs(static_cast<double>(twiceSignedArea(ring))) / 2e6; }

std::vector<std::vector<RingEdge>> loopsWithLandOnLeft(std::span<const Ring> rings) {
    std::vector<std::vector<RingEdge>> loops(rings.size());
    for (const RingEdge& edge : edgesOf(rings)) loops[edge.ring].push_back(edge);
    for (std::size_t r = 0; r < rings.size(); ++r) {
        std::vector<RingEdge>& loop = loops[r];
        if (isCounterClockwise(rings[r]) != (r == 0)) {
            std::ranges::reverse(loop);
            for (RingEdge& edge : loop) std::swap(edge.from, edge.to);
        }
        std::rotate(loop.begin(), std::ranges::min_element(loop, {}, &RingEdge::from), loop.end());
    }
    return loops;
}

std::vector<Ring> ringsWithLandOnLeft(std::span<const Ring> rings) {
    std::vector<Ring> shores;
    for (const std::vector<RingEdge>& loop : loopsWithLandOnLeft(rings)) {
        Ring& shore = shores.emplace_back();
        for (const RingEdge& edge : loop) shore.push_back(edge.from);
    }
    return shores;
}

bool covers(std::span<const Ring> rings, Point point) {
    bool inside = false;
    for (const Ring& ring : rings) {
        const auto place = landbake::detail::placeIn(ring, point);
        if (place == landbake::detail::Within::OnEdge) return true;
        inside ^= place == landbake::detail::Within::Inside;
    }
    return inside;
}

std::vector<Clash> clashesOf(std::span<const Ring> rings, std::size_t most) {
    std::vector<Clash> clashes;
    const std::vector<RingEdge> edges = edgesOf(rings);
    const std::vector<Box> boxes = boxesOf(edges);
    // The tree is slow to build and to ask, so it holds runs of edges. In a spiral every run meets every
    // other, which is affordable only while the edges are few.
    const std::size_t runLength = edges.size() <= 2048 ? 16 : 1;
    std::vector<Box> runs((edges.size() + runLength - 1) / runLength);
    for (std::size_t i = 0; i < edges.size(); ++i) runs[i / runLength] = runs[i / runLength].with(boxes[i]);
    const BoxTree tree(runs);
    std::vector<std::size_t> nearRuns;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        if (i % runLength == 0) nearRuns = tree.meeting(runs[i / runLength]);
        for (const std::size_t run : nearRuns) {
            if (!runs[run].meets(boxes[i])) continue;
            const std::size_t end = std::min((run + 1) * runLength, edges.size());
            for (std::size_t j = std::max(run * runLength, i + 1); j < end; ++j) {
                if (!boxes[j].meets(boxes[i]) || !clash(edges, i, j)) continue;
                clashes.emplace_back(edges[i], edges[j]);
                if (clashes.size() == most) return clashes;
            }
        }
    }
    return clashes;
}

Vec2 pointAt(const Ring& ring, RingPlace place) {
    return toMetres(ring[place.edge]) + offset(ring[place.edge], after(ring, place.edge)) * place.t;
}

RingPlace nearestOn(const Ring& ring, Point point) {
    RingPlace nearest;
    double least = Box::far;
    for (std::size_t edge = 0; edge < ring.size(); ++edge) {
        // Whole millimetres are exact, so two edges are equally far from a point that is nearest to their
        // vertex.
        const Vec2 from = inMillimetres(ring[edge] - point);
        const Vec2 to = inMillimetres(after(ring, edge) - point);
        const double t = nearestAlong({}, from, to);
        const Vec2 foot = lerp(from, to, t);
        if (from == to || dot(foot, foot) >= least) continue;
        least = dot(foot, foot);
        nearest = {edge, t};
    }
    return nearest;
}

Vec2 meetingPoint(const RingEdge& a, const RingEdge& b) {
    const auto fromSide = static_cast<double>(turn(b.from, b.to, a.from));
    const auto toSide = static_cast<double>(turn(b.from, b.to, a.to));
    if (fromSide != toSide) return lerp(toMetres(a.from), toMetres(a.to), fromSide / (fromSide - toSide));
    if (onSegment(a.to, b.from, b.to)) return toMetres(a.to);
    return toMetres(onSegment(a.from, b.from, b.to) ? a.from : b.from);
}

}  // namespace baker
