// Which of many moving things are close, where a tree would take longer to build than to ask.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/plane.hpp"

namespace baker {

struct Disc {
    Vec2 centre;
    double radius = 0;
};

/// Calls `visit(i, j)`, with i < j, for each two discs that overlap.
template <class Visitor>
void forEachOverlap(std::span<const Disc> discs, Visitor visit) {
    std::vector<std::pair<double, std::size_t>> fromWest(discs.size());
    for (std::size_t i = 0; i < discs.size(); ++i) fromWest[i] = {discs[i].centre.x - discs[i].radius, i};
    std::ranges::sort(fromWest);
    for (auto first = fromWest.begin(); first != fromWest.end(); ++first) {
        const Disc& disc = discs[first->second];
        for (auto next = first + 1; next != fromWest.end() && next->first < disc.centre.x + disc.radius;
             ++next) {
            const Disc& other = discs[next->second];
            const Vec2 way = other.centre - disc.centre;
            if (dot(way, way) < (disc.radius + other.radius) * (disc.radius + other.radius))
                visit(std::min(first->second, next->second), std::max(first->second, next->second));
        }
    }
}

}  // namespace baker
