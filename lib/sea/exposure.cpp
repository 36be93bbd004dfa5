#include "sea/exposure.hpp"

#include "model/plane.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;
using landbake::detail::StretchRecord;

/// A shorter stretch is the rounding between two crossings at one point. Millimetres.
constexpr double shortestStretch = 1e-6;

/// Where a line goes onto an island (+1) or off it (-1), as a share of an edge along that line.
using Crossings = std::vector<std::pair<double, int>>;

/// The line runs a hair to the right of the edge, so that it passes no vertex.
void addCrossings(const EdgeRecord& edge, std::span<const EdgeRecord> others, Crossings& crossings) {
    for (const EdgeRecord& other : others) {
        const bool startsLeft = turn(edge.from, edge.to, other.from) >= 0;
        if (startsLeft == (turn(edge.from, edge.to, other.to) >= 0)) continue;
        const std::int64_t start = turn(other.from, other.to, edge.from);
        const std::int64_t span = start - turn(other.from, other.to, edge.to);
        crossings.emplace_back(static_cast<double>(start) / static_cast<double>(span), startsLeft ? 1 : -1);
    }
}

void addExposed(std::span<const EdgeRecord> edges, std::uint32_t index,
                std::span<const std::size_t> nearIslands, std::vector<StretchRecord>& stretches) {
    const EdgeRecord& edge = edges[index];
    Crossings crossings{{HUGE_VAL, 1}};
    for (const std::size_t island : nearIslands) {
        if (island == edge.island) continue;
        const auto first = std::ranges::lower_bound(edges, island, {}, &EdgeRecord::island);
        addCrossings(edge, {first, std::ranges::upper_bound(edges, island, {}, &EdgeRecord::island)},
                     crossings);
    }
    std::ranges::sort(crossings);
    double begin = 0;
    int depth = 0;
    for (const auto& [share, step] : crossings) {
        const double end = std::clamp(share, 0.0, 1.0);
        if (depth == 0 && (end - begin) * distance(edge.from, edge.to) > shortestStretch)
            stretches.push_back({begin + 0.0, end, index, 0});
        begin = end;
        depth += step;
    }
}

}  // namespace

std::vector<StretchRecord> exposedStretches(std::span<const EdgeRecord> edges, const Contacts& contacts) {
    std::vector<StretchRecord> stretches;
    // Edges that follow each other and touch no other island are all exposed, or all buried.
    bool lastWasAlone = false;
    for (std::uint32_t i = 0; i < edges.size(); ++i) {
        const EdgeRecord& edge = edges[i];
        const std::vector<std::size_t> near = contacts.islandsNear(Box::of(edge.from, edge.to));
        const bool isAlone = near.size() == 1 ||
                             std::ranges::all_of(contacts.shoresMet({edge.from, edge.to}),
                                                 [&](const auto& met) { return met.first == edge.island; });
        if (!isAlone || !lastWasAlone || edges[i - 1].to != edge.from) {
            addExposed(edges, i, near, stretches);
        } else if (!stretches.empty() && stretches.back().edge == i - 1) {
            stretches.push_back({0, 1, i, 0});
        }
        lastWasAlone = isAlone;
    }
    return stretches;
}

}  // namespace baker
