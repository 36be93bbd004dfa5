#include "geometry/split_search.hpp"

#include <utility>

namespace baker {
namespace {

/// With mitre ratios of at most 2, the end of an edge travels at most twice the inset. This leaves room.
constexpr double fastestEnd = 2.25;
/// Well above any rounding, in metres and in metres for each metre of inset.
constexpr double slack = 1e-4;

}  // namespace

SplitSearch::SplitSearch(const std::vector<std::vector<Vec2>>& loops, double maxInset)
    : tree_({}), maxInset_(maxInset), horizon_(maxInset) {
    std::vector<Box> boxes;
    std::vector<double> lengths;
    for (const std::vector<Vec2>& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            edges_.push_back({before(loop, i), loop[i], leftOf(unit(loop[i] - before(loop, i)))});
            boxes.push_back(Box::of(before(loop, i), loop[i]));
            lengths.push_back(length(loop[i] - before(loop, i)));
        }
    }
    tree_ = BoxTree(boxes);
    const auto median = lengths.begin() + std::ssize(lengths) / 2;
    std::nth_element(lengths.begin(), median, lengths.end());
    // The factor keeps the horizons off round insets, at which many events fall together.
    if (maxInset > 2 * *median) horizon_ = std::max(*median * 1.0137, slack);
}

double SplitSearch::widen() { return std::exchange(horizon_, std::min(2 * horizon_, maxInset_)); }

std::vector<std::size_t> SplitSearch::edgesMet(const MovingCorner& corner, double since) const {
    const double squared = dot(corner.normals, corner.normals);
    // Between edges that face away from each other, a corner has no course.
    if (squared < slack) return tree_.meeting(Box::around(corner.position, 2 * fastestEnd * horizon_));
    const Vec2 velocity = corner.normals * (2 / squared);
    const auto placeAt = [&](double inset) { return corner.position + velocity * (inset - corner.inset); };

    const Box path = Box::of(placeAt(std::max(since, corner.inset)), placeAt(horizon_));
    const auto isMissed = [&](std::size_t index) {
        const Edge& edge = edges_[index];
        const double gap = dot(corner.position - edge.from, edge.inward) - corner.inset;
        const double closing = 1 - dot(velocity, edge.inward);
        if (std::abs(closing) < slack) return std::abs(gap) > slack * (1 + horizon_);
        const double inset = corner.inset + gap / closing;
        return inset <= since || inset > horizon_ || inset < corner.inset - slack ||
               distanceToSegment(placeAt(inset), edge.from, edge.to) > fastestEnd * inset + slack;
    };
    return tree_.meeting(path.grown(fastestEnd * horizon_), std::not_fn(isMissed));
}

}  // namespace baker
