#include "source/edit/operations/clipped.hpp"

#include <map>

#include "geometry/box_tree.hpp"
#include "geometry/repair.hpp"
#include "geometry/rings.hpp"
#include "source/edit/operations/values.hpp"

namespace baker::editing {
namespace {

/// For each old vertex, its ring and its number there.
using Ranks = std::map<Point, std::pair<std::size_t, std::size_t>>;

bool isOnEdge(Vec2 point, const RingEdge& edge) {
    return distanceToSegment(point, toMetres(edge.from), toMetres(edge.to)) <= drift;
}

Ring withOldVertices(const Ring& ring, const Ranks& ranks) {
    const std::vector<RingEdge> edges = edgesOf(ring);
    const BoxTree tree(boxesOf(edges));
    const std::set<Point> present(ring.begin(), ring.end());
    std::vector<Ring> within(ring.size());
    for (const auto& ranked : ranks) {
        const Point vertex = ranked.first;
        if (present.contains(vertex)) continue;
        for (const std::size_t i : tree.meeting(Box::around(toMetres(vertex), drift))) {
            const double fromEnds =
                std::min(length(offset(vertex, edges[i].from)), length(offset(vertex, edges[i].to)));
            if (fromEnds > 2 * drift && isOnEdge(toMetres(vertex), edges[i]))
                within[edges[i].number].push_back(vertex);
        }
    }
    Ring result;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point start = ranks.contains(ring[i]) ? ring[i] : rounded(toMetres(ring[i]));
        if (result.empty() || (start != result.back() && start != result.front())) result.push_back(start);
        std::ranges::sort(within[i], {}, [&](Point vertex) { return length(offset(ring[i], vertex)); });
        result.insert(result.end(), within[i].begin(), within[i].end());
    }
    return result;
}

}  // namespace

Polygon asWrittenBefore(Polygon clipped, const Polygon& oldRings) {
    Ranks ranks;
    for (std::size_t ring = 0; ring < oldRings.size(); ++ring) {
        for (std::size_t i = 0; i < oldRings[ring].size(); ++i) ranks.try_emplace(oldRings[ring][i], ring, i);
    }
    Polygon tidied;
    for (const Ring& ring : clipped) tidied.push_back(withOldVertices(ring, ranks));
    if (isValid(tidied)) clipped = std::move(tidied);

    const auto rankOf = [&](Point vertex) {
        const auto rank = ranks.find(vertex);
        return rank == ranks.end() ? std::pair(oldRings.size(), std::size_t{0}) : rank->second;
    };
    for (Ring& ring : clipped) {
        const std::size_t source = rankOf(std::ranges::min(ring, {}, rankOf)).first;
        if (source < oldRings.size() && isCounterClockwise(ring) != isCounterClockwise(oldRings[source]))
            std::ranges::reverse(ring);
        std::rotate(ring.begin(), std::ranges::min_element(ring, {}, rankOf), ring.end());
    }
    std::stable_sort(clipped.begin() + 1, clipped.end(),
                     [&](const Ring& a, const Ring& b) { return rankOf(a.front()) < rankOf(b.front()); });
    return clipped;
}

std::vector<EdgeRun> runsAlong(const Polygon& rings, const Ring& old, EdgeRun run) {
    std::vector<RingEdge> edges = edgesOf(old);
    std::erase_if(edges, [&](const RingEdge& e) {
        return (e.number + old.size() - run.first) % old.size() >= run.count;
    });
    const BoxTree tree(boxesOf(edges));
    std::vector<EdgeRun> runs;
    for (std::size_t number = 0; number < rings.size(); ++number) {
        const Ring& ring = rings[number];
        std::vector<char> isAlong;
        for (std::size_t edge = 0; edge < ring.size(); ++edge) {
            const Vec2 middle = pointAt(ring, {edge, 0.5});
            isAlong.push_back(static_cast<char>(tree.any(
                Box::around(middle, drift), [&](std::size_t i) { return isOnEdge(middle, edges[i]); })));
        }
        if (std::ranges::count(isAlong, 0) == 0) runs.push_back({number, 0, ring.size()});
        for (std::size_t edge = 0; edge < ring.size(); ++edge) {
            if (isAlong[edge] == 0 || before(isAlong, edge) != 0) continue;
            EdgeRun& found = runs.emplace_back(EdgeRun{number, edge, 1});
            while (isAlong[(edge + found.count) % ring.size()] != 0) ++found.count;
        }
    }
    return runs;
}

}  // namespace baker::editing
