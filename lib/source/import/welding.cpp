#include "source/import/welding.hpp"

#include "source/import/part_index.hpp"

namespace baker {
namespace {

/// A place where polygons have a vertex.
struct WeldSpot {
    Vec2 position;
    const DrawnShape* shape;  ///< One that has it.
    bool isShared;            ///< By several shapes.
    std::size_t movedTo;      ///< The spot that replaces it, or its own index.

    bool belongsOnlyTo(const DrawnShape* other) const { return shape == other && !isShared; }
};

/// Distinct, and sorted by position.
std::vector<WeldSpot> weldSpotsOf(const std::vector<ShapePart>& parts) {
    std::vector<WeldSpot> vertices;
    for (const ShapePart& part : parts) {
        for (const DrawnRing& ring : *part.rings) {
            for (const Vec2 vertex : ring) vertices.push_back({vertex, part.shape, false, 0});
        }
    }
    std::ranges::stable_sort(vertices, isWestOf, &WeldSpot::position);
    std::vector<WeldSpot> spots;
    for (const WeldSpot& vertex : vertices) {
        if (spots.empty() || spots.back().position != vertex.position)
            spots.push_back({vertex.position, vertex.shape, false, spots.size()});
        spots.back().isShared |= spots.back().shape != vertex.shape;
    }
    return spots;
}

class BorderWelder {
public:
    BorderWelder(const std::vector<ShapePart>& parts, double reach, ImportBudget& budget)
        : spots_(weldSpotsOf(parts)), tree_(boxes()), reach_(reach), budget_(budget) {
        for (std::size_t i = 0; i < spots_.size(); ++i) {
            if (stays(i)) gatherRound(i);
        }
    }

    DrawnRing welded(const DrawnRing& ring, const DrawnShape& shape) {
        DrawnRing moved(ring.size());
        std::ranges::transform(ring, moved.begin(), [&](Vec2 vertex) {
            const auto spot = std::ranges::lower_bound(spots_, vertex, isWestOf, &WeldSpot::position);
            return spots_[spot->movedTo].position;
        });
        DrawnRing finer;
        for (std::size_t i = 0; i < moved.size(); ++i) {
            finer.push_back(moved[i]);
            if (moved[i] != after(moved, i)) addSpotsBetween(moved[i], after(moved, i), shape, finer);
        }
        return finer;
    }

private:
    bool stays(std::size_t spot) const { return spots_[spot].movedTo == spot; }

    std::vector<Box> boxes() const {
        std::vector<Box> all;
        all.reserve(spots_.size());
        for (const WeldSpot& spot : spots_) all.push_back({spot.position, spot.position});
        return all;
    }

    std::vector<std::size_t> spotsNear(const Box& box, const DrawnShape& shape) {
        std::vector<std::size_t> found = tree_.meeting(box.grown(reach_));
        budget_.addSearch(shape.pointer, found.size());
        return found;
    }

    void gatherRound(std::size_t index) {
        WeldSpot& spot = spots_[index];
        const bool wasShared = spot.isShared;
        for (const std::size_t i : spotsNear({spot.position, spot.position}, *spot.shape)) {
            WeldSpot& other = spots_[i];
            if (i <= index || !stays(i) || (!wasShared && other.belongsOnlyTo(spot.shape))) continue;
            if (length(other.position - spot.position) > reach_) continue;
            other.movedTo = index;
            spot.isShared = true;
        }
    }

    void addSpotsBetween(Vec2 from, Vec2 to, const DrawnShape& shape, DrawnRing& ring) {
        const auto first = std::ssize(ring);
        for (const std::size_t i : spotsNear(Box::of(from, to), shape)) {
            const Vec2 position = spots_[i].position;
            const double t = nearestAlong(position, from, to);
            if (t > 0 && t < 1 && stays(i) && !spots_[i].belongsOnlyTo(&shape) &&
                length(position - lerp(from, to, t)) <= reach_)
                ring.push_back(position);
        }
        std::ranges::stable_sort(ring.begin() + first, ring.end(), {},
                                 [&](Vec2 position) { return dot(position - from, to - from); });
    }

    std::vector<WeldSpot> spots_;
    BoxTree tree_;
    double reach_;
    ImportBudget& budget_;
};

}  // namespace

void weldBorders(Drawing& drawing, double reach) {
    ImportBudget budget;
    const PartIndex index(shapePartsOf(drawing), budget);
    std::vector<ShapePart> crowded;
    for (std::size_t i = 0; i < index.size(); ++i) {
        if (index.hasNeighbour(i, reach)) crowded.push_back(index[i]);
    }
    BorderWelder welder(crowded, reach, budget);
    for (const ShapePart& part : crowded) {
        for (DrawnRing& ring : *part.rings) ring = welder.welded(ring, *part.shape);
    }
}

}  // namespace baker
