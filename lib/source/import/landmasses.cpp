#include "source/import/landmasses.hpp"

#include <boost/pending/disjoint_sets.hpp>

#include <array>

#include "source/import/part_index.hpp"

namespace baker {
namespace {

/// An edge of a polygon, from its western end, so that both sides of a border give the same.
struct BorderEdge {
    Vec2 west, east;
    std::size_t part;

    auto ends() const { return std::tie(west.x, west.z, east.x, east.z); }

    bool sharesAnEndWith(const BorderEdge& other) const {
        return west == other.west || west == other.east || east == other.west || east == other.east;
    }

    bool separatesEndsOf(const BorderEdge& other) const {
        return (cross(east - west, other.west - west) > 0) != (cross(east - west, other.east - west) > 0);
    }
};

/// Whether a ring comes back along every edge that it goes out on, and so has no area.
bool retracesItself(const DrawnRing& ring) {
    std::vector<std::array<double, 4>> out, back;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i], to = after(ring, i);
        out.push_back({from.x, from.z, to.x, to.z});
        back.push_back({to.x, to.z, from.x, from.z});
    }
    std::ranges::sort(out);
    std::ranges::sort(back);
    return out == back;
}

class LandmassSearch {
public:
    explicit LandmassSearch(Drawing& drawing)
        : parts_(shapePartsOf(drawing), budget_), sets_(parts_.size()) {}

    std::vector<std::size_t> run() && {
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            if (parts_.hasNeighbour(part, 0) && !retracesItself(parts_[part].rings->front()))
                addEdgesOf(part);
        }
        joinAtSharedEdges();
        joinAtCrossings();
        for (const BorderEdge& edge : probes_) joinToThoseOver(edge);
        std::vector<std::size_t> numbers(parts_.size());
        for (std::size_t part = 0; part < numbers.size(); ++part) numbers[part] = sets_.find_set(part);
        return numbers;
    }

private:
    bool areJoined(std::size_t a, std::size_t b) { return sets_.find_set(a) == sets_.find_set(b); }
    const std::string& pointerOf(const BorderEdge& edge) const { return parts_[edge.part].shape->pointer; }

    void addEdgesOf(std::size_t part) {
        const std::size_t first = edges_.size();
        for (const DrawnRing& ring : *parts_[part].rings) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const auto [west, east] = std::minmax(ring[i], after(ring, i), isWestOf);
                if (west != east) edges_.push_back({west, east, part});
            }
        }
        if (edges_.size() > first) probes_.push_back(edges_[first]);
    }

    /// Leaves one edge of each that are the same.
    void joinAtSharedEdges() {
        std::ranges::stable_sort(edges_, {}, &BorderEdge::ends);
        std::vector<BorderEdge> distinct;
        std::size_t copies = 0;
        for (const BorderEdge& edge : edges_) {
            if (distinct.empty() || distinct.back().ends() != edge.ends()) {
                distinct.push_back(edge);
                copies = 0;
                continue;
            }
            sets_.union_set(edge.part, distinct.back().part);
            // A border has two sides. More are a pile, in which each edge is held against the others.
            budget_.addCrossings(pointerOf(edge), copies++);
        }
        edges_ = std::move(distinct);
    }

    void joinAtCrossings() {
        std::vector<Box> boxes;
        boxes.reserve(edges_.size());
        for (const BorderEdge& edge : edges_) boxes.push_back(Box::of(edge.west, edge.east));
        const BoxTree tree(boxes);
        for (std::size_t i = 0; i < edges_.size(); ++i) {
            const BorderEdge& edge = edges_[i];
            const std::vector<std::size_t> near = tree.meeting(boxes[i]);
            budget_.addSearch(pointerOf(edge), near.size());
            bool leavesACorner = false;
            for (const std::size_t j : near) {
                const BorderEdge& other = edges_[j];
                if (edge.sharesAnEndWith(other)) {
                    leavesACorner |= !areJoined(edge.part, other.part);
                } else if (j > i && edge.part != other.part && edge.separatesEndsOf(other) &&
                           other.separatesEndsOf(edge)) {
                    budget_.addCrossings(pointerOf(edge), 1);
                    sets_.union_set(edge.part, other.part);
                }
            }
            if (leavesACorner) probes_.push_back(edge);
        }
    }

    void joinToThoseOver(const BorderEdge& edge) {
        const Vec2 middle = lerp(edge.west, edge.east, 0.5);
        for (const std::size_t other : parts_.near(middle, pointerOf(edge))) {
            if (!areJoined(edge.part, other) && parts_.covers(other, middle))
                sets_.union_set(edge.part, other);
        }
    }

    ImportBudget budget_;
    PartIndex parts_;
    boost::disjoint_sets_with_storage<> sets_;
    std::vector<BorderEdge> edges_;
    /// Edges that may lie on another polygon without crossing its shore: one of each polygon, and those that
    /// leave a corner of another.
    std::vector<BorderEdge> probes_;
};

}  // namespace

std::vector<std::size_t> landmassNumbersOf(Drawing& drawing) { return LandmassSearch(drawing).run(); }

}  // namespace baker
