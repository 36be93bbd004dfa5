#include "inspect/diff/outline_match.hpp"

#include <map>
#include <set>

namespace baker {
namespace {

/// Fewer shared vertices than this may be chance.
constexpr std::size_t leastKept = 2;

/// The move that most vertices made, if it explains more of them than no move does.
Point shiftBetween(const Ring& before, const Ring& after) {
    // Vertices ahead of an edit keep their places from the start, and those behind it from the end. That
    // holds in the order of their coordinates too, which does not depend on where the file starts the
    // outline.
    std::map<Point, std::size_t> votes;
    const auto vote = [&](const Ring& was, const Ring& is) {
        for (std::size_t i = 0; i < std::min(was.size(), is.size()); ++i) {
            ++votes[is[i] - was[i]];
            ++votes[is[is.size() - 1 - i] - was[was.size() - 1 - i]];
        }
    };
    const std::set<Point> oldVertices(before.begin(), before.end());
    const std::set<Point> vertices(after.begin(), after.end());
    vote(before, after);
    vote({oldVertices.begin(), oldVertices.end()}, {vertices.begin(), vertices.end()});
    const Point likeliest =
        std::ranges::max_element(votes, {}, [](const auto& tally) { return tally.second; })->first;
    const auto keptBy = [&](Point shift) {
        return std::ranges::count_if(before, [&](Point vertex) { return vertices.contains(vertex + shift); });
    };
    return keptBy(likeliest) > std::max<std::ptrdiff_t>(keptBy({}), leastKept) ? likeliest : Point{};
}

}  // namespace

OutlineMatch::OutlineMatch(const Ring& before, const Ring& after)
    : shift_(shiftBetween(before, after)), after_(after) {
    std::map<Point, std::size_t> numbers;
    for (std::size_t i = 0; i < after.size(); ++i) numbers.emplace(after[i], i);
    for (const Point vertex : before) {
        const auto twin = numbers.find(before_.emplace_back(vertex + shift_));
        twins_.push_back(twin == numbers.end() ? std::nullopt : std::optional(twin->second));
        if (twins_.back()) ++kept_;
    }
    isReversed_ = kept_ >= leastKept && isCounterClockwise(before) != isCounterClockwise(after);
    if (!isReversed_) return;
    std::ranges::reverse(after_);
    for (std::optional<std::size_t>& twin : twins_) {
        if (twin) twin = after.size() - 1 - *twin;
    }
}

RingPlace OutlineMatch::follow(RingPlace place) const {
    const RingPlace found = followForward(place);
    if (!isReversed_) return found;
    return {(2 * after_.size() - 2 - found.edge) % after_.size(), 1 - found.t};
}

RingPlace OutlineMatch::followForward(RingPlace place) const {
    const std::size_t oldSize = before_.size();
    const std::size_t newSize = after_.size();
    const Vec2 point = pointAt(before_, place);
    if (before_ == after_ || (kept_ < leastKept && oldSize == newSize)) return place;
    if (kept_ < leastKept) return nearestOn(after_, toGrid(point));

    std::size_t behind = 0;
    std::size_t ahead = 1;
    while (!twins_[(place.edge + oldSize - behind) % oldSize]) ++behind;
    while (!twins_[(place.edge + ahead) % oldSize]) ++ahead;
    const std::size_t first = *twins_[(place.edge + oldSize - behind) % oldSize];
    const std::size_t edges = (*twins_[(place.edge + ahead) % oldSize] + newSize - first) % newSize;
    if (edges == behind + ahead) return {(first + behind) % newSize, place.t};

    RingPlace nearest{first, 0};
    double least = Box::far;
    for (std::size_t step = 0; step < edges; ++step) {
        const std::size_t edge = (first + step) % newSize;
        const Vec2 from = toMetres(after_[edge]);
        const Vec2 to = toMetres(after(after_, edge));
        const double distance = distanceToSegment(point, from, to);
        if (from == to || distance >= least) continue;
        least = distance;
        nearest = {edge, nearestAlong(point, from, to)};
    }
    return nearest;
}

}  // namespace baker
