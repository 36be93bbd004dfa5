#include "bake/coast/exposure.hpp"

#include "base/parallel.hpp"

namespace baker {
namespace {

using landbake::detail::EdgeRecord;
using landbake::detail::StretchRecord;

/// A shorter stretch is the rounding between two crossings at one point. Millimetres.
constexpr double shortestStretch = 1e-6;
/// A line misses most of a long coast, and a box round this many edges in a row shows that at once.
constexpr std::size_t edgesPerBox = 32;

/// Where a line goes onto an island (+1) or off it (-1), as a share of an edge along that line.
using LandCrossings = std::vector<std::pair<double, int>>;

class Exposure {
public:
    Exposure(std::span<const EdgeRecord> edges, const Contacts& contacts)
        : edges_(edges), contacts_(contacts), firstEdges_(contacts.partners.size() + 1) {
        for (std::size_t i = 0; i < edges.size(); ++i) {
            firstEdges_[edges[i].island + 1] = i + 1;
            if (i % edgesPerBox == 0) boxes_.emplace_back();
            boxes_.back() = boxes_.back().with(Box::of(edges[i].from, edges[i].to));
        }
    }

    std::vector<StretchRecord> of(std::size_t island) const {
        std::vector<StretchRecord> stretches;
        for (auto i = static_cast<std::uint32_t>(firstEdges_[island]); i < firstEdges_[island + 1]; ++i) {
            // Edges that follow each other and touch no other island are all exposed, or all buried.
            const bool followsSuit = i > firstEdges_[island] && edges_[i - 1].to == edges_[i].from &&
                                     !contacts_.isTouched[i - 1] && !contacts_.isTouched[i];
            if (!followsSuit) {
                addExposed(i, stretches);
            } else if (!stretches.empty() && stretches.back().edge == i - 1) {
                stretches.push_back({0, 1, i, 0});
            }
        }
        return stretches;
    }

private:
    /// The line runs a hair to the right of the edge, so that it passes no vertex.
    static bool isLeftOf(const EdgeRecord& edge, Point point) { return turn(edge.from, edge.to, point) >= 0; }

    static bool misses(const EdgeRecord& edge, const Box& box) {
        const Point min = toGrid(box.min);
        const Point max = toGrid(box.max);
        return isLeftOf(edge, min) == isLeftOf(edge, max) &&
               isLeftOf(edge, {min.x, max.z}) == isLeftOf(edge, {max.x, min.z}) &&
               isLeftOf(edge, min) == isLeftOf(edge, {min.x, max.z});
    }

    void addCrossings(const EdgeRecord& edge, std::size_t island, LandCrossings& crossings) const {
        for (std::size_t i = firstEdges_[island]; i < firstEdges_[island + 1]; ++i) {
            while (i % edgesPerBox == 0 && i + edgesPerBox < firstEdges_[island + 1] &&
                   misses(edge, boxes_[i / edgesPerBox]))
                i += edgesPerBox;
            const EdgeRecord& other = edges_[i];
            const bool startsLeft = isLeftOf(edge, other.from);
            if (startsLeft == isLeftOf(edge, other.to)) continue;
            const std::int64_t start = turn(other.from, other.to, edge.from);
            const std::int64_t span = start - turn(other.from, other.to, edge.to);
            crossings.emplace_back(static_cast<double>(start) / static_cast<double>(span),
                                   startsLeft ? 1 : -1);
        }
    }

    void addExposed(std::uint32_t index, std::vector<StretchRecord>& stretches) const {
        const EdgeRecord& edge = edges_[index];
        LandCrossings crossings{{HUGE_VAL, 1}};
        for (const std::size_t island : contacts_.islands.meeting(Box::of(edge.from, edge.to))) {
            if (island != edge.island) addCrossings(edge, island, crossings);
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

    std::span<const EdgeRecord> edges_;
    const Contacts& contacts_;
    std::vector<std::size_t> firstEdges_;  ///< The index of each island's first edge, and then the end.
    std::vector<Box> boxes_;
};

}  // namespace

std::vector<StretchRecord> exposedStretches(std::span<const EdgeRecord> edges, const Contacts& contacts) {
    const Exposure exposure(edges, contacts);
    std::vector<StretchRecord> stretches;
    stretches.reserve(edges.size());
    for (const auto& some :
         madeForEach(contacts.partners.size(), [&](std::size_t i) { return exposure.of(i); }))
        stretches.insert(stretches.end(), some.begin(), some.end());
    return stretches;
}

}  // namespace baker
